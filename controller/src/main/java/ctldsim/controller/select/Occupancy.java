package ctldsim.controller.select;

import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Allocation;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import java.util.IdentityHashMap;

/** What is in use on every node: now, or as it would be with some jobs gone. */
public final class Occupancy {
  private final NodeTable nodes;
  private final IdentityHashMap<Node, NodeUsage> supposed = new IdentityHashMap<>();
  private final boolean allIdle;

  private Occupancy(NodeTable nodes, boolean allIdle) {
    this.nodes = nodes;
    this.allIdle = allIdle;
  }

  public static Occupancy present(NodeTable nodes) {
    return new Occupancy(nodes, /* allIdle= */ false);
  }

  /** As if no job ran at all. */
  static Occupancy idle(NodeTable nodes) {
    return new Occupancy(nodes, /* allIdle= */ true);
  }

  boolean isAllIdle() {
    return allIdle;
  }

  NodeUsage of(Node node) {
    if (allIdle) {
      return NodeUsage.IDLE;
    }
    return supposed.isEmpty() ? node.usage() : supposed.getOrDefault(node, node.usage());
  }

  /** Supposes that a running job has ended. */
  public void release(Job job) {
    Allocation allocation = job.allocation();
    for (NodeShare share : allocation.shares()) {
      Node node = nodes.get(share.node());
      supposed.put(node, of(node).minus(share, allocation.claim()));
    }
  }
}
