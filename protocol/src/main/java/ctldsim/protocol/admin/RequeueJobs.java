package ctldsim.protocol.admin;

import ctldsim.protocol.job.JobRef;

/**
 * {@code scontrol requeue} and {@code requeuehold}.
 *
 * @param onlyIfRunning whether to pass over any other job in silence
 */
public record RequeueJobs(JobRef jobs, Afterwards afterwards, boolean onlyIfRunning)
    implements ChangeJobs {

  /** What becomes of a job once it is pending again. */
  public enum Afterwards {
    RUNS,
    HELD,
    SPECIAL_EXIT
  }
}
