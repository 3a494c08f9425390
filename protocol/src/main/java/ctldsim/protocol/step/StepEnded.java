package ctldsim.protocol.step;

import ctldsim.common.journal.Event;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.protocol.job.JobState;
import org.jspecify.annotations.Nullable;

/**
 * A step ended, and gave back what it held.
 *
 * @param state COMPLETED, FAILED, CANCELLED, TIMEOUT or OUT_OF_MEMORY
 * @param cancelledBy who cancelled this one step, rather than its job
 */
public record StepEnded(Step step, JobState state, ExitStatus status, @Nullable User cancelledBy)
    implements Event {
  @Override
  public String describe() {
    return "step " + step.fullId() + " ends with " + status + " (" + state + ")";
  }

  @Override
  public boolean concernsJob(long jobId) {
    return step.jobId() == jobId;
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return step.nodes().contains(nodeName);
  }
}
