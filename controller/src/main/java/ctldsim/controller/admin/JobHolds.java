package ctldsim.controller.admin;

import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.OptionalLong;

/** Holds and releases jobs. A running job can be held too, which matters once it is requeued. */
public final class JobHolds {
  private final Context context;
  private final Priorities priorities;
  private final JobRanking ranking;
  private final Permissions permissions;

  public JobHolds(
      Context context, Priorities priorities, JobRanking ranking, Permissions permissions) {
    this.context = context;
    this.priorities = priorities;
    this.ranking = ranking;
    this.permissions = permissions;
  }

  /** Only an operator gets the {@code wanted} kind of hold, or changes one that is there. */
  public void hold(User user, Job job, Hold wanted) {
    requireChangeable(user, job);
    if (permissions.isOperator(user) || job.status().hold() == Hold.NONE) {
      Hold hold = permissions.isOperator(user) ? wanted : Hold.USER;
      PendingReason reason =
          hold == Hold.USER ? PendingReason.HELD_BY_USER : PendingReason.HELD_BY_ADMIN;
      String releaser = hold == Hold.USER ? "its owner" : "an administrator";
      JobStatus status = job.status();
      long eligible = status.isPending() ? Clock.UNSET : status.eligibleTime();
      context
          .jobs()
          .change(job, status.toBuilder().hold(hold).eligibleTime(eligible).build(), JobCause.HELD);
      context
          .jobs()
          .setObstacle(
              job,
              new Obstacle(
                  reason,
                  () -> user.name() + " held it, until " + releaser + " runs scontrol release"));
      context.log(
          "sched: _hold_job_rec: hold on " + job.status().logName() + " by uid " + user.uid());
    }
    context.passes().request();
  }

  /** Also drops a priority that was set by hand. */
  public void release(User user, Job job) {
    requireChangeable(user, job);
    JobStatus status = job.status();
    boolean needsOperator =
        status.hold() == Hold.ADMIN || (status.hold() == Hold.NONE && status.isHeldBySuspension());
    if (needsOperator && !permissions.isOperator(user)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    JobRequestBuilder request = status.request().toBuilder().priority(OptionalLong.empty());
    if (status.hold() != Hold.NONE || status.isHeldBySuspension()) {
      JobStatus released =
          status.toBuilder()
              .request(request.hold(false).build())
              .hold(Hold.NONE)
              .heldState(null)
              .suspensions(
                  status.isHeldBySuspension()
                      ? status.suspension().released()
                      : status.suspensions())
              .exit(ExitStatus.SUCCESS)
              .build();
      context.jobs().setObstacle(job, Obstacle.NONE);
      context.jobs().change(job, released, JobCause.RELEASED);
      context.jobs().setPriorities(job, priorities.of(released));
      context.log(
          "sched: _release_job_rec: release hold on " + status.logName() + " by uid " + user.uid());
    } else if (permissions.isOperator(user)) {
      ranking.rerank(job, request.nice(0).build(), "its priority is computed anew");
    }
    context.passes().request();
  }

  private void requireChangeable(User user, Job job) {
    permissions.requireOwnerOrOperator(user, job, SlurmError.INVALID_USER);
    permissions.requireOperatorIfExpediting(user, job);
    if (job.status().isFinished()) {
      throw new SlurmRefusal(SlurmError.JOB_FINISHED);
    }
  }
}
