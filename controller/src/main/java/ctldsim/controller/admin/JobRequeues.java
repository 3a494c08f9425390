package ctldsim.controller.admin;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.Requeuer;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;

/** Requeues a running or finished batch job on request. */
public final class JobRequeues {
  /** What becomes of the job once it is pending again. */
  public enum Afterwards {
    RUNS,
    HELD,
    SPECIAL_EXIT
  }

  private static final PendingReason REQUEUED_HELD = PendingReason.of(ReasonCode.REQUEUED_HELD);

  private final Context context;
  private final Requeuer requeuer;

  public JobRequeues(Context context, Requeuer requeuer) {
    this.context = context;
    this.requeuer = requeuer;
  }

  /** With {@code onlyIfRunning}, any other job is passed over in silence. */
  public void requeue(User user, Job job, Afterwards afterwards, boolean onlyIfRunning) {
    Permissions.requireOwner(user, job, SlurmError.ACCESS_DENIED);
    if (onlyIfRunning && !job.status().holdsResources()) {
      return;
    }
    requireRequeueable(job);
    ExitStatus lastExit = job.status().exit();
    requeuer.requeue(job, JobCause.REQUEUED_BY_REQUEST, "");
    if (afterwards != Afterwards.RUNS) {
      JobState shown = afterwards == Afterwards.SPECIAL_EXIT ? JobState.SPECIAL_EXIT : null;
      JobStatus held =
          job.status().toBuilder().hold(Hold.USER).heldState(shown).exit(lastExit).build();
      context.jobs().change(job, held, JobCause.HELD);
      context
          .jobs()
          .setObstacle(
              job,
              new Obstacle(
                  REQUEUED_HELD,
                  () ->
                      user.name()
                          + " requeued and held it, until its owner runs scontrol release"));
    }
  }

  private void requireRequeueable(Job job) {
    if (!job.request().isBatch()) {
      throw new SlurmRefusal(AdminErrors.BATCH_ONLY);
    }
    if (!requeuer.mayRequeue(job)
        || context.partitions().named(job.status().partitions()).isEmpty()) {
      throw new SlurmRefusal(AdminErrors.DISABLED);
    }
    if (job.status().isPending()) {
      throw new SlurmRefusal(AdminErrors.PENDING);
    }
  }
}
