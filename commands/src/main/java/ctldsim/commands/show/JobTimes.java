package ctldsim.commands.show;

import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.PartitionTable;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobStatus;

/** A job's times as squeue and scontrol give them. An unknown moment is {@code Clock.UNSET}. */
public final class JobTimes {
  private JobTimes() {}

  /** Its own limit, or else its first partition's MaxTime. */
  public static long limit(JobStatus job, PartitionTable partitions) {
    return job.timeLimit()
        .orElseGet(
            () ->
                partitions.named(job.partitions()).stream()
                    .mapToLong(partition -> partition.conf().maxTime())
                    .findFirst()
                    .orElse(SlurmTime.INFINITE));
  }

  /** For how long its present or last run has run. */
  public static long used(JobStatus job, long now) {
    if (job.isPending() || job.startTime() == Clock.UNSET) {
      return 0;
    }
    return Math.max(0, (job.holdsResources() ? now : job.endTime()) - job.startTime());
  }

  /** Since when it may start, or when its begin time will let it. */
  public static long eligible(JobStatus job) {
    return job.eligibleTime() == Clock.UNSET && job.hold() == Hold.NONE
        ? job.beginTime()
        : job.eligibleTime();
  }

  /** When it started; for a pending job, when backfill expects it to, or else the first it may. */
  public static long start(Job job, long now) {
    JobStatus status = job.status();
    if (!status.isPending()) {
      return status.startTime();
    }
    return job.plan()
        .map(plan -> Math.max(now, plan.start()))
        .orElse(status.beginTime() > now ? status.beginTime() : Clock.UNSET);
  }

  /** When it ended or is expected to; {@code Clock.NEVER} for a running job with no limit. */
  public static long end(Job job, PartitionTable partitions, long now) {
    if (!job.status().isPending()) {
      return Math.min(job.status().endTime(), Clock.NEVER);
    }
    long start = start(job, now);
    long limit = limit(job.status(), partitions);
    return start == Clock.UNSET || limit == SlurmTime.INFINITE ? Clock.UNSET : start + limit;
  }
}
