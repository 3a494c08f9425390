package ctldsim.nodesim.event;

import ctldsim.common.message.JobRun;
import ctldsim.common.process.User;
import java.util.List;
import java.util.OptionalInt;

/** A node has started a step's tasks, or the batch script if {@code stepId} is empty. */
public record TasksStarted(String node, JobRun run, OptionalInt stepId, User user)
    implements SlurmdEvent {
  @Override
  public String describe() {
    return stepId.isEmpty()
        ? node + " starts the script of job " + run.jobId()
        : node + " starts the tasks of step " + run.jobId() + "." + stepId.getAsInt();
  }

  @Override
  public List<String> logLines() {
    return List.of(
        stepId.isEmpty()
            ? "Launching batch JobId=" + run.jobId() + " for UID " + user.uid()
            : "launch task StepId="
                + run.jobId()
                + "."
                + stepId.getAsInt()
                + " request from UID:"
                + user.uid()
                + " GID:"
                + user.uid());
  }

  @Override
  public boolean concernsJob(long jobId) {
    return run.jobId() == jobId;
  }
}
