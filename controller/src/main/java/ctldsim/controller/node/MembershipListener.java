package ctldsim.controller.node;

/**
 * Hears of nodes that join or leave the cluster. Whoever keeps something by {@link Node#index}
 * needs to, because the next node to join takes the index of one that left.
 */
public interface MembershipListener {
  /** Called once the node is in the table, and before any other listener hears of it. */
  default void added(Node node) {}

  /**
   * Called once for all the nodes that came or went together. It is when partitions and NodeSets
   * are worked out again, so a node's new features move it only now.
   */
  default void regroup() {}

  /** Called once the node is gone from the table. */
  default void removed(Node node) {}
}
