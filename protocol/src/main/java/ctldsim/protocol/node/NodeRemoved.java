package ctldsim.protocol.node;

import ctldsim.common.journal.Event;

/** A node has left the cluster while the controller runs. */
public record NodeRemoved(String node) implements Event {
  @Override
  public String describe() {
    return node + " leaves the cluster";
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return node.equals(nodeName);
  }
}
