package ctldsim.nodesim.event;

import ctldsim.common.message.JobRun;

/** A launch came for a run that is over, or that an earlier boot of the node had. */
public record StaleLaunchRejected(String node, JobRun run) implements SlurmdEvent {
  @Override
  public String describe() {
    return node + " rejects a launch for a run of job " + run.jobId() + " that it no longer has";
  }

  @Override
  public boolean concernsJob(long jobId) {
    return run.jobId() == jobId;
  }
}
