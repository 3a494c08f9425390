package ctldsim.nodesim.event;

import ctldsim.common.message.JobRun;
import java.util.List;
import java.util.OptionalInt;

/** A node is killing a step, and has written {@code message} to the step's output. */
public record StepKilled(String node, JobRun run, OptionalInt stepId, String message)
    implements SlurmdEvent {
  @Override
  public String describe() {
    return stepId.isEmpty()
        ? node + " kills the script of job " + run.jobId()
        : node + " kills step " + run.jobId() + "." + stepId.getAsInt();
  }

  @Override
  public List<String> logLines() {
    return List.of(
        "["
            + run.jobId()
            + "."
            + (stepId.isEmpty() ? "batch" : stepId.getAsInt())
            + "] "
            + message);
  }

  @Override
  public boolean concernsJob(long jobId) {
    return run.jobId() == jobId;
  }
}
