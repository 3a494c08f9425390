package ctldsim.nodesim.event;

import ctldsim.common.message.JobRun;
import java.util.List;

/**
 * A step has outlived SIGKILL by UnkillableStepTimeout, and {@code message} is in its output.
 *
 * @param step as it is written after the dot
 */
public record StepUnkillable(String node, JobRun run, String step, String message)
    implements SlurmdEvent {
  @Override
  public String describe() {
    return node + " cannot kill step " + run.jobId() + "." + step;
  }

  @Override
  public List<String> logLines() {
    return List.of("[" + run.jobId() + "." + step + "] " + message);
  }

  @Override
  public boolean concernsJob(long jobId) {
    return run.jobId() == jobId;
  }
}
