package ctldsim.controller;

import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.accounting.GroupLimitEnforcer;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.backfill.BackfillPass;
import ctldsim.controller.backfill.BackfillSettings;
import ctldsim.controller.backfill.BackfillTimer;
import ctldsim.controller.backfill.RequeuedHetJobs;
import ctldsim.controller.backfill.StartForecast;
import ctldsim.controller.core.PassRequests;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.license.Licenses;
import ctldsim.controller.preempt.PreemptionPolicy;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.queue.Eligibility;
import ctldsim.controller.queue.HopelessJobs;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.PairedTasks;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.sched.CompleteWait;
import ctldsim.controller.sched.JobPlacer;
import ctldsim.controller.sched.MainPass;
import ctldsim.controller.sched.MainTimer;
import ctldsim.controller.sched.Policies;
import ctldsim.controller.sched.Preemptor;
import ctldsim.controller.sched.SwitchWaits;
import ctldsim.controller.select.Demands;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.state.Context;
import ctldsim.controller.submit.Admission;
import ctldsim.controller.submit.FirstTrial;
import ctldsim.controller.submit.PartitionAdmission;
import ctldsim.controller.submit.RequestedTres;
import ctldsim.controller.submit.Submitter;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import java.util.function.BooleanSupplier;

/** The parts that decide which job starts when and where, joined up. */
final class Scheduling implements PassRequests {
  final Dependencies dependencies;
  final Priorities priorities;
  final Policies policies;
  final JobQueue queue;
  final Submitter submitter;
  private final MainTimer main;
  private final BackfillTimer backfill;
  private final RequeuedHetJobs requeuedHetJobs;

  Scheduling(
      Context context,
      ControllerEnvironment world,
      SavedState saved,
      JobLifecycle jobs,
      TresCatalog catalog,
      PreemptionPolicy preemption) {
    NodeSelector selector = new NodeSelector(context);
    Demands demands = new Demands(context);
    AccountingPolicy accounting = new AccountingPolicy(context, world.accounting());
    Reservations reservations =
        new Reservations(
            context,
            world.accounting(),
            saved.reservations(),
            selector,
            demands,
            job -> jobs.ender.timeOut(job, "its reservation has ended"));
    new GroupLimitEnforcer(
        context,
        world.accounting(),
        accounting,
        job -> jobs.ender.timeOut(job, "its account or QOS has used up its budget"));
    if (context.topologies().hasUnits()) {
      new SwitchWaits(context);
    }
    dependencies = new Dependencies(context);
    priorities = new Priorities(context, world.accounting(), saved.usage());
    policies =
        new Policies(
            jobs.arrays,
            reservations,
            new Licenses(context, world.accounting(), reservations),
            accounting,
            new CompleteWait(context));
    Eligibility eligibility = new Eligibility(context, dependencies, accounting);
    JobQueue jobQueue =
        new JobQueue(
            context,
            eligibility,
            new HopelessJobs(context.conf(), jobs.ender),
            new PairedTasks(context.jobs(), dependencies, jobs.arrays),
            demands,
            reservations,
            preemption::queueRank);
    queue = jobQueue;
    JobPlacer placer =
        new JobPlacer(
            context,
            selector,
            jobs.starter,
            policies,
            new Preemptor(context, preemption, selector, jobs.ender, policies));
    StartForecast forecast =
        new StartForecast(context, selector, jobs.endTimes, jobs.check::overTimeLimit);
    Admission admission =
        new Admission(
            context,
            new PartitionAdmission(context, accounting.qosFlags()),
            policies,
            dependencies,
            new RequestedTres(context, demands, catalog));
    submitter =
        new Submitter(
            context,
            admission,
            new FirstTrial(
                context, demands, placer.trials(), accounting.qosFlags(), policies.reservations()),
            policies,
            priorities,
            jobQueue,
            placer,
            forecast,
            jobs.ender);

    boolean plansLicenses = policies.licenses().arePlanned();
    // With a reservation ahead, the mere passing of time can change what a pass does.
    // Under bf_licenses each scheduler overwrites the reason that the other gives.
    BooleanSupplier mustRunEveryPass =
        () ->
            !context.shortcuts().skipsRepeatedWork()
                || policies.completeWait().holdsBack()
                || (!jobQueue.isEmpty() && (!reservations.isEmpty() || plansLicenses));
    main =
        new MainTimer(
            context,
            jobQueue,
            depth -> MainPass.run(context, jobQueue, placer, policies, depth),
            mustRunEveryPass);
    backfill =
        new BackfillTimer(
            new BackfillPass.Parts(
                context,
                BackfillSettings.of(context.conf()),
                jobQueue,
                policies,
                forecast,
                placer,
                context.shortcuts().showsPlans()),
            mustRunEveryPass);
    requeuedHetJobs = new RequeuedHetJobs(context, backfill);
    noticeChanges(context);
  }

  /** Takes up the work of a real controller where its snapshot left it. */
  void goOnFrom(UnsavedState unsaved, JobTable jobs) {
    unsaved
        .failedDependencies()
        .forEach((id, term) -> jobs.find(id).ifPresent(job -> dependencies.markFailed(job, term)));
    jobs.pending().forEach(priorities::spreadOverPartitions);
    backfill.lastRanAt(unsaved.lastBackfill());
  }

  private void noticeChanges(Context context) {
    context.nodes().listeners().onStatus(node -> somethingChanged());
    context.partitions().listen(this::somethingChanged);
    context.jobs().listenToReasons(this::reasonChanged);
    context.jobs().listen((job, change) -> jobChanged(change));
    context.jobs().listenToPriorities(this::somethingChanged);
  }

  private void jobChanged(JobChanged change) {
    JobStatus job = change.after();
    if (change.cause() == JobCause.ELIGIBLE && job.het() != null && job.restarts() > 0) {
      requeuedHetJobs.awaitPing(job);
      main.somethingChanged();
    } else {
      somethingChanged();
    }
  }

  /**
   * Each scheduler overwrites some reasons that the other gives, so its next pass is not futile.
   */
  private void reasonChanged(PendingReason before, PendingReason after) {
    if (BackfillPass.gives(before) && !after.equals(PendingReason.NONE)) {
      backfill.somethingChanged();
    }
    if (BackfillPass.gives(after) || after.meansNodesNotAvailable()) {
      main.somethingChanged();
    }
  }

  @Override
  public void request() {
    main.request();
    backfill.somethingChanged();
  }

  @Override
  public void showPlans() {
    backfill.showPlans();
  }

  @Override
  public void runAtOnce() {
    main.runAtOnce();
  }

  @Override
  public void somethingChanged() {
    main.somethingChanged();
    backfill.somethingChanged();
  }
}
