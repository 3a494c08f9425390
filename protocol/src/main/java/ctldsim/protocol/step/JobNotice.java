package ctldsim.protocol.step;

import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.job.JobStatus;

/** What the controller tells the commands that wait on a job. */
public sealed interface JobNotice extends ClientMessage {
  /** The job has been given nodes, or they have all come up. */
  record Allocated(long jobId) implements JobNotice {}

  /** One of the job's nodes has failed. */
  record NodeFailed(long jobId, String node) implements JobNotice {}

  /** The job is being cancelled, since its Prolog has failed on this node. */
  record PrologFailed(long jobId, String node) implements JobNotice {}

  /** The controller has a line for the user. */
  record UserMessage(long jobId, String text) implements JobNotice {}

  /** A run has ended, or the job has without one. */
  record Ended(JobStatus job) implements JobNotice {
    @Override
    public long jobId() {
      return job.id();
    }
  }

  /** A step has ended, and it is the turn of this waiting {@code srun} to try again. */
  record Retry(long jobId, long srun) implements JobNotice {}

  /** A step is being killed while its job goes on. */
  record StepKilled(long jobId, int stepId) implements JobNotice {}
}
