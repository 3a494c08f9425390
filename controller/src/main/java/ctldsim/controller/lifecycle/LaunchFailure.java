package ctldsim.controller.lifecycle;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.job.Hold;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobCause;
import ctldsim.controller.job.JobState;
import ctldsim.controller.job.JobStatusBuilder;
import ctldsim.controller.job.Obstacle;
import ctldsim.controller.job.PendingReason;
import ctldsim.controller.state.Context;

/** What becomes of a job whose Prolog fails. Only these requeues count toward MaxBatchRequeue. */
public final class LaunchFailure {
  private static final PendingReason HELD = new PendingReason("launch failed requeued held");
  private static final PendingReason LIMIT_REACHED =
      new PendingReason("launch failure limit exceeded requeued held");
  private static final PendingReason FAILED = new PendingReason("JobLaunchFailure");

  private final Context context;
  private final JobEnder ender;
  private final Requeuer requeuer;

  public LaunchFailure(Context context, JobEnder ender, Requeuer requeuer) {
    this.context = context;
    this.ender = ender;
    this.requeuer = requeuer;
  }

  public void prologFailed(Job job, String node) {
    JobStatusBuilder next =
        job.status().toBuilder().launchFailures(job.status().launchFailures() + 1);
    long limit = context.conf().number(ConfKey.MAX_BATCH_REQUEUE);
    if (!requeuer.mayRequeue(job)) {
      next.state(JobState.FAILED).exit(ExitStatus.of(1));
      ender.end(
          job, next, JobCause.LAUNCH_FAILED, node, ControllerMessage.Terminate.Cause.CANCELLED);
      explain(job, FAILED, "the Prolog failed on " + node + ", and the job may not be requeued");
    } else if (next.launchFailures() >= limit) {
      requeuer.requeue(
          job, next.hold(Hold.USER).heldState(JobState.REQUEUE_HOLD), JobCause.LAUNCH_FAILED, node);
      explain(job, LIMIT_REACHED, "its launch has failed MaxBatchRequeue=" + limit + " times");
    } else if (context.conf().options(ConfKey.SCHEDULER_PARAMETERS).has("nohold_on_prolog_fail")) {
      requeuer.requeue(job, next, JobCause.LAUNCH_FAILED, node);
    } else {
      requeuer.requeue(job, next.hold(Hold.USER), JobCause.LAUNCH_FAILED, node);
      explain(
          job,
          HELD,
          "the Prolog failed on " + node + ", and SchedulerParameters lacks nohold_on_prolog_fail");
    }
  }

  private void explain(Job job, PendingReason reason, String evidence) {
    context.jobs().setObstacle(job, new Obstacle(reason, () -> evidence));
  }
}
