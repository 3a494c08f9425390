package ctldsim.protocol.node;

import ctldsim.common.journal.Event;

/** A node has joined the cluster while the controller runs. */
public record NodeAdded(String node) implements Event {
  @Override
  public String describe() {
    return node + " joins the cluster";
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return node.equals(nodeName);
  }
}
