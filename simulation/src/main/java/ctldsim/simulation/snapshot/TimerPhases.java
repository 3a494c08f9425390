package ctldsim.simulation.snapshot;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.lifecycle.JobCheck;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import java.util.List;

/** Dates the real controller's last rounds of periodic work by their traces in the jobs. */
final class TimerPhases {
  /** The real check drifts, so an older trace says nothing of when it comes next. */
  private static final long LONGEST_TRUST = 20 * JobCheck.PERIOD;

  private TimerPhases() {}

  /** The last check of time limits. Without a trace, the next is half a period away. */
  static long lastJobCheck(List<ShownJob> jobs, long now) {
    long latest = jobs.stream().mapToLong(TimerPhases::checkSeenIn).max().orElse(Clock.UNSET);
    return now - latest > LONGEST_TRUST
        ? now - JobCheck.PERIOD / 2
        : now - (now - latest) % JobCheck.PERIOD;
  }

  /** That check ends a job at its limit, and gives one whose nodes have booted a new StartTime. */
  private static long checkSeenIn(ShownJob job) {
    JobStatus status = job.status();
    if (status.state() == JobState.TIMEOUT) {
      return status.endTime();
    }
    boolean waitedForBoot =
        status.executes()
            && job.lastConsidered() != Clock.UNSET
            && status.startTime() > job.lastConsidered() + 1;
    return waitedForBoot ? status.startTime() : Clock.UNSET;
  }

  static long lastBackfill(List<ShownJob> jobs, long now) {
    return jobs.stream()
        .filter(ShownJob::byBackfill)
        .mapToLong(ShownJob::lastConsidered)
        .max()
        .orElse(now);
  }
}
