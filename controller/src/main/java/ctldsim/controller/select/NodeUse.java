package ctldsim.controller.select;

import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeUsage;

/** How each node is used, now or at a later time. */
public interface NodeUse {
  NodeUsage of(Node node);

  /** The {@link FreeCounts} of the node at {@code index}, if they are at hand. */
  default long countsOf(int index) {
    return FreeCounts.UNTELLING;
  }
}
