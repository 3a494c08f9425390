package ctldsim.protocol.job;

import ctldsim.common.format.SlurmTime;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;

/**
 * A job's times, in seconds. A moment that is not known is {@code Clock.UNSET}.
 *
 * @param limit its own, or else its first partition's MaxTime; may be {@code SlurmTime.INFINITE}
 * @param used for how long its present or last run has run
 * @param waited for how long it was, or has been, pending
 * @param eligible since when it may start, or when its begin time will let it
 * @param accrue since when it gains priority by age
 * @param start for a pending job, when backfill expects it to start, or else the first it may
 * @param end real or expected; {@code Clock.NEVER} for a job that has a start and no limit
 * @param preemptable from when it can be preempted; absent if it waits or is not preemptable
 * @param lastConsidered when a scheduler last looked at it
 */
@RecordBuilder
public record JobTiming(
    long limit,
    long used,
    long waited,
    long eligible,
    long accrue,
    long start,
    long end,
    OptionalLong preemptable,
    long lastConsidered) {

  public long left() {
    return limit == SlurmTime.INFINITE ? SlurmTime.INFINITE : limit - used;
  }
}
