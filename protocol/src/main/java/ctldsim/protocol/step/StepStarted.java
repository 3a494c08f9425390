package ctldsim.protocol.step;

import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;

/** A step began to run. */
public record StepStarted(Step step) implements Event {
  @Override
  public String describe() {
    return "step " + step.fullId() + " starts on " + HostList.compress(step.nodes());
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
