package ctldsim.controller.admin;

import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.controller.submit.Submitter;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import java.util.Objects;
import java.util.OptionalLong;

/** Changes a job's time limit, least time, end and deadline. An owner may mostly only shorten. */
final class TimeChanges {
  private static final long MINUTE = 60;

  private final Context context;
  private final Submitter submitter;
  private final Permissions permissions;

  TimeChanges(Context context, Submitter submitter, Permissions permissions) {
    this.context = context;
    this.submitter = submitter;
    this.permissions = permissions;
  }

  void update(User user, Job job, JobUpdate update) {
    if (update.timeLimit() != null) {
      long least = Objects.requireNonNullElse(update.timeMin(), job.request().timeMin().orElse(0));
      setLimit(user, job, update.timeLimit(), least);
    }
    if (update.timeMin() != null && job.status().isPending()) {
      setLeast(job, update.timeMin());
    }
    if (update.endTime() != null) {
      setEnd(user, job, update.endTime());
    }
    if (update.deadline() != null && job.status().isPending()) {
      setDeadline(user, job, update.deadline());
    }
  }

  private void setLimit(User user, Job job, long limit, long least) {
    JobStatus status = job.status();
    if (status.isFinished() || status.preemptTime() != Clock.UNSET) {
      throw new SlurmRefusal(SlurmError.JOB_FINISHED);
    }
    if (status.timeLimit().equals(OptionalLong.of(limit))) {
      return;
    }
    boolean withinPartition = status.isPending() && limit <= maxTimeOf(job);
    if (limit > limitOf(job) && !permissions.isOperator(user) && !withinPartition) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    if (limit < least) {
      throw new SlurmRefusal(AdminErrors.INVALID_TIME_MIN);
    }
    if (status.isPending()) {
      JobRequest next =
          job.request().toBuilder()
              .timeLimit(OptionalLong.of(limit))
              .timeLimitByAdmin(permissions.isOperator(user))
              .build();
      submitter.revise(job, next, "TimeLimit=" + SlurmTime.padded(limit));
    } else {
      long end =
          status.startTime() + status.suspendedBy(context.now()) + JobStatus.plannedLength(limit);
      changeRunning(user, job, limit, Math.max(end, context.now()));
    }
  }

  private void setLeast(Job job, long least) {
    if (least > limitOf(job)) {
      throw new SlurmRefusal(AdminErrors.INVALID_TIME_MIN);
    }
    JobRequest next = job.request().toBuilder().timeMin(OptionalLong.of(least)).build();
    submitter.revise(job, next, "TimeMin=" + SlurmTime.padded(least));
  }

  private void setEnd(User user, Job job, long end) {
    JobStatus status = job.status();
    if (status.state() != JobState.RUNNING || status.preemptTime() != Clock.UNSET) {
      throw new SlurmRefusal(AdminErrors.NOT_RUNNING);
    }
    if (end < context.now()) {
      throw new SlurmRefusal(AdminErrors.INVALID_TIME);
    }
    if (end >= status.endTime() && !permissions.isOperator(user)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    long oldLimit = limitOf(job) == SlurmTime.INFINITE ? 0 : limitOf(job);
    long change = end - (status.startTime() + status.suspension().earlier() + oldLimit);
    // Slurm rounds the change so that a cut leaves the limit up to a minute above the true span.
    changeRunning(user, job, oldLimit + (change + MINUTE / 2) / MINUTE * MINUTE, end);
  }

  private void setDeadline(User user, Job job, long deadline) {
    if (deadline < context.now()) {
      throw new SlurmRefusal(AdminErrors.INVALID_TIME);
    }
    if (!permissions.isOperator(user)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    JobRequest next = job.request().toBuilder().deadline(deadline).build();
    String what = "Deadline=" + SlurmTime.moment(deadline);
    context
        .jobs()
        .change(job, job.status().toBuilder().request(next).build(), JobCause.UPDATED, what);
  }

  /** The request changes too, since a requeued job keeps its new limit. */
  private void changeRunning(User user, Job job, long limit, long end) {
    JobStatus next =
        job.status().toBuilder()
            .request(
                job.request().toBuilder()
                    .timeLimit(OptionalLong.of(limit))
                    .timeLimitByAdmin(permissions.isOperator(user))
                    .build())
            .timeLimit(OptionalLong.of(limit))
            .endTime(end)
            .build();
    context.jobs().change(job, next, JobCause.UPDATED, "TimeLimit=" + SlurmTime.padded(limit));
  }

  private long limitOf(Job job) {
    return job.status().timeLimit().orElseGet(() -> maxTimeOf(job));
  }

  private long maxTimeOf(Job job) {
    return context.partitions().named(job.status().partitions()).stream()
        .mapToLong(partition -> partition.conf().maxTime())
        .findFirst()
        .orElse(SlurmTime.INFINITE);
  }
}
