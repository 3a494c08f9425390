package ctldsim.common.message;

import org.jspecify.annotations.Nullable;

/** One run of a job. A requeue begins a new one, so a late message of the last is recognised. */
public record JobRun(long jobId, int restarts) {
  // Each node of each job is booked under one, and a record's own methods are slow until compiled.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JobRun run && jobId == run.jobId && restarts == run.restarts;
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(jobId) + restarts;
  }
}
