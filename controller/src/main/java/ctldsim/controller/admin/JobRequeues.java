package ctldsim.controller.admin;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.Requeuer;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.RequeueJobs;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;

/** Requeues a running or finished batch job on request. */
public final class JobRequeues {
  private static final PendingReason REQUEUED_HELD = PendingReason.of(ReasonCode.REQUEUED_HELD);

  private final Context context;
  private final Requeuer requeuer;
  private final Permissions permissions;

  public JobRequeues(Context context, Requeuer requeuer, Permissions permissions) {
    this.context = context;
    this.requeuer = requeuer;
    this.permissions = permissions;
  }

  public void requeue(User user, Job job, RequeueJobs request) {
    permissions.requireOwnerOrOperator(user, job, SlurmError.ACCESS_DENIED);
    if (request.onlyIfRunning() && !job.status().holdsResources()) {
      return;
    }
    requireRequeueable(job);
    ExitStatus lastExit = job.status().exit();
    requeuer.requeue(job, JobCause.REQUEUED_BY_REQUEST, "");
    RequeueJobs.Afterwards afterwards = request.afterwards();
    if (afterwards != RequeueJobs.Afterwards.RUNS) {
      JobState shown =
          afterwards == RequeueJobs.Afterwards.SPECIAL_EXIT ? JobState.SPECIAL_EXIT : null;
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
