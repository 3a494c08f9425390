package ctldsim.controller.rpc;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.preempt.PreemptionPolicy;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobTiming;
import ctldsim.protocol.job.JobTimingBuilder;
import ctldsim.protocol.job.PendingReason;
import java.util.Optional;
import java.util.OptionalLong;

/** Derives the times that the commands show of a job. */
final class JobTimings {
  private final Context context;
  private final PreemptionPolicy preemption;
  private final Priorities priorities;

  JobTimings(ControllerParts parts) {
    this.context = parts.context();
    this.preemption = parts.preemption();
    this.priorities = parts.priorities();
  }

  JobTiming of(Job job, Optional<PartitionConf> firstPartition) {
    JobStatus status = job.status();
    long now = context.now();
    long limit =
        status
            .timeLimit()
            .orElse(firstPartition.map(PartitionConf::maxTime).orElse(SlurmTime.INFINITE));
    boolean started = !status.isPending() && status.startTime() != Clock.UNSET;

    boolean throttled = job.obstacle().reason().equals(PendingReason.ARRAY_TASK_LIMIT);
    return JobTimingBuilder.builder()
        .limit(limit)
        .used(started ? status.ranBy(now) : 0)
        .waited((started ? status.startTime() : now) - status.submitTime())
        .eligible(throttled ? Clock.UNSET : accrue(status))
        .accrue(priorities.accrueTime(job.id(), accrue(status)))
        .start(start(job))
        .end(end(job, limit))
        .preemptable(preemptable(job))
        .lastConsidered(job.lastConsidered())
        .build();
  }

  /** A begin time counts even for a held job, as reported/squeue-and-scontrol-agree shows. */
  private long accrue(JobStatus status) {
    if (status.isPending() && status.beginTime() > context.now()) {
      return status.beginTime();
    }

    return status.eligibleTime() == Clock.UNSET && status.hold() == Hold.NONE
        ? status.beginTime()
        : status.eligibleTime();
  }

  private long start(Job job) {
    JobStatus status = job.status();
    long now = context.now();
    if (!status.isPending()) {
      return status.startTime();
    }
    return job.plan()
        .map(plan -> Math.max(now, plan.start()))
        .orElse(status.beginTime() > now ? status.beginTime() : Clock.UNSET);
  }

  private long end(Job job, long limit) {
    JobStatus status = job.status();
    if (status.isPending()) {
      long start = start(job);
      return start == Clock.UNSET ? Clock.UNSET : Math.min(start + limit, Clock.NEVER);
    }
    return status.holdsResources() && limit == SlurmTime.INFINITE
        ? Clock.NEVER
        : Math.min(status.endTime(), Clock.NEVER);
  }

  private OptionalLong preemptable(Job job) {
    JobStatus status = job.status();
    if (status.isPending()
        || !preemption.isEnabled()
        || preemption.modeOf(job) == PreemptMode.OFF) {
      return OptionalLong.empty();
    }
    return OptionalLong.of(
        status.allocation() == null ? status.startTime() : preemption.preemptableFrom(job));
  }
}
