package ctldsim.controller.lifecycle;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;

/** Puts a running or finished batch job back in the queue, under the same id. */
public final class Requeuer {
  public static final Obstacle DELAY =
      new Obstacle(
          PendingReason.BEGIN_TIME,
          () -> "it was requeued, and waits out requeue_delay of SchedulerParameters");

  private static final Obstacle WAS_SUSPENDED =
      new Obstacle(
          PendingReason.HELD_BY_ADMIN, () -> "it was requeued while scontrol had it suspended");

  private final Context context;
  private final Cleanup cleanup;

  public Requeuer(Context context, Cleanup cleanup) {
    this.context = context;
    this.cleanup = cleanup;
  }

  /** Whether the job itself, or else JobRequeue, allows it. */
  public boolean mayRequeue(Job job) {
    return mayRequeue(job, context.conf());
  }

  public static boolean mayRequeue(Job job, SlurmConf conf) {
    Boolean own = job.request().requeue();
    return job.request().isBatch() && (own != null ? own : conf.number(ConfKey.JOB_REQUEUE) != 0);
  }

  public void requeue(Job job, JobCause cause, String subject) {
    requeue(job, job.status().toBuilder(), cause, subject);
  }

  void requeue(Job job, JobStatusBuilder ended, JobCause cause, String subject) {
    JobStatusBuilder next = ended.build().using(null).toBuilder();
    JobStatus status = job.status();

    ExitStatus exit = next.exit();
    job.trial().setCpus(null);
    // A time limit that the job took from its partition stays with it.
    next.request(
            next.request().timeLimit().isPresent()
                ? next.request()
                : next.request().toBuilder().timeLimit(status.timeLimit()).build())
        .state(JobState.PENDING)
        .restarts(status.restarts() + 1)
        .exit(ExitStatus.SUCCESS)
        .cancelledBy(null);
    if (cause == JobCause.REQUEUED_AS_EXPEDITED) {
      next.exit(exit);
    }
    if (status.isHeldBySuspension() && next.hold() == Hold.NONE) {
      next.hold(Hold.ADMIN);
      context.jobs().setObstacle(job, WAS_SUSPENDED);
    }
    if (status.holdsResources()) {
      cleanup.stopRun(job, next, cause, subject, terminationFor(cause));
    } else {
      context
          .jobs()
          .change(
              job,
              (status.completing()
                      ? next
                      : cleanup.backInQueue(next.formerTres(status.allocatedTres().orElse(null))))
                  .build(),
              cause,
              subject);
    }
    if (job.status().hold() == Hold.NONE
        && !job.status().completing()
        && !ExpeditedRequeue.isAskedBy(job)) {
      context.jobs().setObstacle(job, DELAY);
    }
  }

  private static ControllerMessage.Terminate.Cause terminationFor(JobCause cause) {
    return switch (cause) {
      case REQUEUED_BY_NODE_FAILURE, REQUEUED_AS_MISSING, LAUNCH_LOST ->
          ControllerMessage.Terminate.Cause.NODE_FAILURE;
      case REQUEUED_BY_PREEMPTION -> ControllerMessage.Terminate.Cause.PREEMPTED;
      case REQUEUED_BY_EXIT_CODE, REQUEUED_AS_EXPEDITED ->
          ControllerMessage.Terminate.Cause.FINISHED;
      default -> ControllerMessage.Terminate.Cause.REQUEUED;
    };
  }
}
