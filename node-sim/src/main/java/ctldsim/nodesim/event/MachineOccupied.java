package ctldsim.nodesim.event;

import ctldsim.common.journal.Event;

/** A machine has got its first job, or lost its last. */
public record MachineOccupied(String node, boolean busy) implements Event {
  @Override
  public String describe() {
    return "the machine " + node + (busy ? " has work" : " has no more work");
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return node.equals(nodeName);
  }
}
