package ctldsim.runner.replay;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.Notice;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.process.User;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.nodesim.cloud.CostMeter;
import ctldsim.protocol.Shortcuts;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import ctldsim.runner.scenario.play.SetupPlay;
import ctldsim.runner.workload.JitteredWorkload;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.Workload;
import ctldsim.runner.workload.Workloads;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.StateFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Submits a workload's jobs to a {@link Simulation}, each at its time, and waits for their end. */
public final class Replay {
  /**
   * After the last submission, the replay gives up when for so many seconds no job runs or ends.
   */
  private static final long STALL_SECONDS = 7 * 86_400;

  private final Simulation simulation;
  private final List<ReplayObserver> observers;
  private final TraceReading reading;
  private final Workload workload;
  private final JobLedger ledger;
  private final Submissions submissions;
  private final InventedLimits inventedLimits;
  private final List<NodeConf> nodes;
  private final long clusterCpus;
  private @Nullable TraceJob next;
  private long done;

  private Replay(
      Workload workload,
      TraceReading reading,
      ClusterSetup cluster,
      ReplayOptions options,
      List<ReplayObserver> observers) {
    TraceDependencies dependencies = new TraceDependencies();
    this.workload = workload;
    this.reading = reading;
    this.observers = new ArrayList<>(observers);
    if (workload.hasDates()) {
      this.observers.add(dependencies);
    }
    this.next = workload.next();
    this.simulation = new Simulation(forTrace(cluster), reading::notice);
    if (!options.submitPlugins()) {
      simulation.skipSubmitPlugins();
    }
    this.nodes = SetupPlay.nodesAtStartOf(simulation);
    this.clusterCpus = Capacity.of(nodes).cpus();
    this.ledger = new JobLedger(options.groupings(), this::ended);
    this.submissions = new Submissions(simulation, nodes, dependencies, reading::notice);
    this.inventedLimits = new InventedLimits(simulation);
  }

  /** Replays {@code trace}. Replays share nothing that changes, so several may run at once. */
  public static ReplayResult run(
      Path trace, ClusterSetup cluster, ReplayOptions options, List<ReplayObserver> observers) {
    TraceReading reading = new TraceReading(observers);
    try (Workload written = Workloads.open(trace, options.seed(), reading)) {
      Workload workload =
          options.jitter() == 0
              ? written
              : new JitteredWorkload(written, options.jitter(), options.seed().orElse(0));
      Replay replay = new Replay(workload, reading, cluster, options, observers);
      if (workload.size() == 0) {
        throw NothingReplayed.of(trace, reading.skippedByCause());
      }
      return replay.play();
    }
  }

  /**
   * A trace takes the place of what a site was running, and begins on an idle cluster. A dump
   * begins at its own first date, so that the dates of reservations mean what they say.
   */
  private ClusterSetup forTrace(ClusterSetup cluster) {
    if (!cluster.snapshot().isEmpty()) {
      reading.notice(
          Notice.note(
              "the jobs, nodes' states and partitions in state/ are left out: a replay takes only the accounts, QOS and usage, and for a dump the reservations"));
    }
    ClusterSetup idle = cluster.without(StateFile.JOBS, StateFile.NODES, StateFile.PARTITIONS);
    if (next == null || !workload.hasDates()) {
      return idle.without(StateFile.RESERVATIONS);
    }
    ClockStart first = new ClockStart(Math.max(1, next.submit()), cluster.start().utcOffset());
    return ClusterSetupBuilder.builder(idle).start(first).build();
  }

  private ReplayResult play() {
    CostMeter meter = new CostMeter();
    simulation.journal().subscribeTo(JobChanged.class, this::read);
    meter.subscribeTo(simulation.journal());
    observers.forEach(observer -> observer.beginning(simulation, workload));
    simulation.allow(Shortcuts.UNSEEN_PLANS);
    SetupPlay.begin(simulation, () -> {});
    submissions.liftAllowGroups(controller());
    warnOfIgnoredWeights(simulation.config().slurm());
    EventLoop loop = simulation.loop();
    loop.post(this::submitDue);
    while (next != null) {
      loop.runNext(Clock.NEVER);
    }
    while (!ledger.unfinished().isEmpty()) {
      if (!loop.runNext(ledger.isWorking() ? Clock.NEVER : ledger.lastProgress() + STALL_SECONDS)) {
        giveUp();
      }
    }
    return ledger.result(
        simulation.config().slurm(), nodes, reading.skippedByCause(), finalBill(meter));
  }

  private void read(Entry entry) {
    ledger.read(entry);
    inventedLimits.read(entry);
  }

  /** Slurm says this only in its log, which a replay does not show. */
  private void warnOfIgnoredWeights(SlurmConf conf) {
    for (ConfKey key : List.of(ConfKey.PRIORITY_WEIGHT_AGE, ConfKey.PRIORITY_WEIGHT_FAIRSHARE)) {
      if (conf.number(key) > 0 && !AccountingStorage.isSlurmdbd(conf)) {
        reading.notice(
            Notice.warning(
                null,
                "Slurm ignores "
                    + key.spelling()
                    + " without AccountingStorageType=accounting_storage/slurmdbd"));
      }
    }
  }

  private Bill finalBill(CostMeter meter) {
    long longestSuspendTime =
        controller().handle(User.ROOT, ListNodes.all()).stream()
            .mapToLong(NodeView::suspendTime)
            .filter(seconds -> seconds != SlurmTime.INFINITE)
            .max()
            .orElse(0);
    Bill bill = meter.billAfterWindingDown(simulation.loop(), longestSuspendTime + STALL_SECONDS);
    if (bill.strayMachines() > 0) {
      reading.notice(
          Notice.warning(
              null,
              "machines whose boot or shutdown failed are still on at the end, so the real bill would go on growing"));
    }
    return bill;
  }

  /** Submits the jobs of this second. Only the next such event waits in the loop. */
  private void submitDue() {
    TraceJob job = next;
    long now = job == null ? 0 : job.submit();
    // Only from a component on must the rows of a second be seen together.
    List<TraceJob> rest = new ArrayList<>();
    for (; job != null && job.submit() == now; job = workload.next()) {
      if (rest.isEmpty() && job.offset().isEmpty()) {
        submit(List.of(job));
      } else {
        rest.add(job);
      }
    }
    if (!rest.isEmpty()) {
      TraceComponents.gather(rest).forEach(this::submit);
    }
    next = job;
    if (job != null) {
      simulation.loop().after(job.submit() - now, this::submitDue);
    }
  }

  private void submit(List<TraceJob> components) {
    long cpus = 0;
    for (TraceJob component : components) {
      cpus += component.terms().cpus();
    }
    if (cpus > clusterCpus) {
      components.forEach(job -> refused(job, "more CPUs than the cluster"));
      return;
    }
    try {
      List<JobStatus> accepted = submissions.submit(controller(), components);
      for (int offset = 0; offset < components.size(); offset++) {
        follow(accepted.get(offset), components.get(offset));
      }
    } catch (SlurmRefusal refusal) {
      long most = simulation.config().slurm().number(ConfKey.MAX_JOB_COUNT);
      String cause =
          refusal.error().equals(SlurmError.QUEUE_FULL)
              ? "refused: MaxJobCount=" + most + " is reached"
              : "refused: " + refusal.detail().orElse(refusal.error().text());
      components.forEach(job -> refused(job, cause));
    }
  }

  private void follow(JobStatus status, TraceJob job) {
    ledger.follow(status, job);
    if (job.limitIsInvented()) {
      inventedLimits.follow(status);
    }
    for (ReplayObserver observer : observers) {
      observer.submitted(status.id(), job);
    }
  }

  private void refused(TraceJob job, String cause) {
    reading.skipped(cause, 1);
    ledger.countRefusal(job);
    observers.forEach(observer -> observer.refused(job));
    advance();
  }

  private void giveUp() {
    List<JobView> stuck = controller().handle(User.ROOT, FindJobs.of(ledger.unfinished()));
    ListMultimap<String, JobView> byReason =
        Multimaps.index(
            stuck, job -> job.status().configuring() ? "CONFIGURING" : job.reason().text());
    byReason
        .asMap()
        .forEach(
            (reason, jobs) -> {
              JobView first = jobs.iterator().next();
              String example = whyStuck(first);
              reading.notice(
                  Notice.warning(
                      null,
                      "the replay stops with "
                          + (jobs.size() == 1 ? "1 job" : jobs.size() + " jobs")
                          + " that can never start ("
                          + reason
                          + "), such as job "
                          + first.request().name()
                          + ": "
                          + example));
            });
    stuck.forEach(job -> ledger.close(job.status()));
  }

  private String whyStuck(JobView job) {
    if (job.status().configuring() && !simulation.config().slurm().savesPower()) {
      return "power saving is off, so nothing boots its nodes; ctldsim check says why";
    }
    if (job.status().restarts() > 0) {
      return "it was requeued " + job.status().restarts() + " times";
    }
    return job.status().configuring() ? "its nodes never come up" : job.obstacle().evidence().get();
  }

  private Slurmctld controller() {
    return simulation.slurmctld().orElseThrow();
  }

  private void ended(JobOutcome outcome) {
    for (ReplayObserver observer : observers) {
      observer.ended(outcome);
    }
    advance();
  }

  private void advance() {
    done++;
    for (ReplayObserver observer : observers) {
      observer.progress("replaying", done, workload.size());
    }
  }
}
