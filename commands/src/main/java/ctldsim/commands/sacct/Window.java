package ctldsim.commands.sacct;

import ctldsim.commands.show.JobTimes;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.slurmdbd.RunRecord;
import ctldsim.protocol.job.JobState;

/** The span of time that sacct searches, both ends included. */
record Window(long since, long until) {
  static long eligible(RunRecord run) {
    return run.isThrottled() ? Clock.UNSET : JobTimes.eligible(run.status());
  }

  /** Whether a run could start, or ran, at some time in the span. */
  boolean saw(RunRecord run) {
    return since == Clock.UNSET || overlaps(eligible(run), run.end());
  }

  /** Whether a run was in {@code state} at some time in the span, or for a final one came to it. */
  boolean saw(RunRecord run, String state) {
    if (state.equals(JobState.PENDING.name())) {
      return overlaps(eligible(run), run.start() == Clock.UNSET ? run.end() : run.start());
    }
    if (state.equals(JobState.RUNNING.name())) {
      return overlaps(run.start(), run.end());
    }
    return state.equals(run.state()) && overlaps(run.end(), run.end());
  }

  /** A span that has ended is over by the window that is only its last second. */
  private boolean overlaps(long from, long to) {
    return from != Clock.UNSET
        && from <= until
        && (to == Clock.UNSET || (to >= since && until > since) || to > since);
  }

  long clamp(long moment) {
    return Math.min(Math.max(moment, since), until);
  }
}
