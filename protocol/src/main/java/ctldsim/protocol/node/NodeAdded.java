package ctldsim.protocol.node;

import ctldsim.common.journal.Event;

/** A dynamic node has joined the cluster, with its first {@code status}. */
public record NodeAdded(String node, NodeStatus status) implements Event {
  @Override
  public String describe() {
    return node + " joins the cluster as " + status.text();
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return node.equals(nodeName);
  }
}
