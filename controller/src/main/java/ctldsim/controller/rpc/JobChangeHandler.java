package ctldsim.controller.rpc;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.User;
import ctldsim.controller.admin.ArrayOrders;
import ctldsim.controller.admin.HetOrders;
import ctldsim.controller.admin.JobHolds;
import ctldsim.controller.admin.JobRanking;
import ctldsim.controller.admin.JobRequeues;
import ctldsim.controller.admin.JobSignals;
import ctldsim.controller.admin.JobSuspensions;
import ctldsim.controller.admin.JobUpdater;
import ctldsim.controller.admin.LimitsAfterUpdate;
import ctldsim.controller.admin.Permissions;
import ctldsim.controller.admin.StepUpdater;
import ctldsim.controller.job.Job;
import ctldsim.controller.plugin.ScreenedChanges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Done;
import ctldsim.protocol.admin.HoldJobs;
import ctldsim.protocol.admin.MoveJobsToTop;
import ctldsim.protocol.admin.NotifyJob;
import ctldsim.protocol.admin.ReleaseJobs;
import ctldsim.protocol.admin.RequeueJobs;
import ctldsim.protocol.admin.ResumeJobs;
import ctldsim.protocol.admin.SignalJobs;
import ctldsim.protocol.admin.SuspendJobs;
import ctldsim.protocol.admin.TaskOutcome;
import ctldsim.protocol.admin.UpdateJobs;
import ctldsim.protocol.admin.UpdateSteps;
import ctldsim.protocol.job.JobRef;
import java.util.function.Consumer;

/** Answers the requests that change or signal jobs that exist. */
final class JobChangeHandler {
  private final ArrayOrders orders;
  private final HetOrders components;
  private final JobHolds holds;
  private final JobRanking ranking;
  private final JobRequeues requeues;
  private final JobSuspensions suspensions;
  private final JobUpdater updater;
  private final ScreenedChanges screened;
  private final JobSignals signals;
  private final StepUpdater steps;
  private final LimitsAfterUpdate limits;

  JobChangeHandler(ControllerParts parts) {
    Context context = parts.context();
    Permissions permissions = new Permissions(parts.privileges());
    orders = new ArrayOrders(context, parts.arrays(), permissions);
    components = new HetOrders(context);
    ranking = new JobRanking(context, parts.priorities(), permissions);
    holds = new JobHolds(context, parts.priorities(), ranking, permissions);
    requeues = new JobRequeues(context, parts.requeuer(), permissions);
    updater =
        new JobUpdater(context, parts.submitter(), holds, ranking, parts.resizer(), permissions);
    screened = new ScreenedChanges(parts.plugins(), updater);
    suspensions = new JobSuspensions(context, parts.suspender(), permissions);
    limits = new LimitsAfterUpdate(context, parts.accounting().qosFlags(), parts.queue());
    signals = new JobSignals(context, parts.ender(), parts.arrays(), parts.steps(), permissions);
    steps = new StepUpdater(context, parts.steps(), permissions);
  }

  void addTo(RequestTable table) {
    table.on(
        HoldJobs.class,
        (caller, request) ->
            change(
                caller,
                components.forHold(request.jobs()),
                job -> screened.hold(caller, job, () -> holds.hold(caller, job, request.kind()))));
    table.on(
        ReleaseJobs.class,
        (caller, request) ->
            change(
                caller,
                components.forHold(request.jobs()),
                job -> screened.release(caller, job, () -> holds.release(caller, job))));
    table.on(
        MoveJobsToTop.class,
        (caller, request) ->
            onTasks(caller, request.jobs(), job -> ranking.moveToTop(caller, job)));
    table.on(
        RequeueJobs.class,
        (caller, request) ->
            orders.apply(
                components.forRequeue(request.jobs()),
                job -> requeues.requeue(caller, job, request)));
    table.on(
        SuspendJobs.class,
        (caller, request) ->
            orders.apply(
                components.forSuspension(suspensions.known(request.jobs())),
                job -> suspensions.suspend(caller, job)));
    table.on(
        ResumeJobs.class,
        (caller, request) ->
            orders.apply(
                components.forSuspension(suspensions.known(request.jobs())),
                job -> suspensions.resume(caller, job)));
    table.on(UpdateJobs.class, this::update);
    table.on(SignalJobs.class, this::signal);
    table.onOrder(NotifyJob.class, signals::notifyUser);
    table.onOrder(UpdateSteps.class, steps::update);
  }

  private ImmutableList<TaskOutcome> update(User caller, UpdateJobs request) {
    updater.checkTarget(request.jobs(), request.update());
    return change(caller, request.jobs(), job -> screened.update(caller, job, request.update()));
  }

  private Done signal(User caller, SignalJobs request) {
    signals.signal(
        caller,
        new SignalJobs(
            components.forSignal(request.jobs()),
            request.signal(),
            request.target(),
            request.partsWaitingJob()));
    return Done.DONE;
  }

  private ImmutableList<TaskOutcome> change(User caller, JobRef jobs, Consumer<Job> order) {
    return onTasks(caller, jobs, order.andThen(limits::test));
  }

  private ImmutableList<TaskOutcome> onTasks(User caller, JobRef jobs, Consumer<Job> order) {
    orders.separate(caller, jobs);
    return orders.apply(jobs, order);
  }
}
