package ctldsim.controller.step;

import ctldsim.controller.core.ClientMessage;
import ctldsim.controller.job.JobStatus;

/** What the controller tells the commands that wait on a job. */
public sealed interface JobNews extends ClientMessage {
  /** The job has been given nodes, or they have all come up. */
  record Allocated(long jobId) implements JobNews {}

  /** One of the job's nodes has failed. */
  record NodeFailed(long jobId, String node) implements JobNews {}

  /** A run has ended, or the job has without one. */
  record Ended(JobStatus job) implements JobNews {
    @Override
    public long jobId() {
      return job.id();
    }
  }

  /** A step has ended, and it is the turn of this waiting {@code srun} to try again. */
  record Retry(long jobId, long srun) implements JobNews {}

  /** A step is being killed while its job goes on. */
  record StepKilled(long jobId, int stepId) implements JobNews {}
}
