package ctldsim.controller.node;

/**
 * Hears of nodes that join or leave the cluster. Whoever keeps something by {@link Node#index}
 * needs to, because the next node to join takes the index of one that left.
 */
public interface MembershipListener {
  /** Called once the node is in the table, and before any other listener hears of it. */
  default void added(Node node) {}

  /** Called once the node is gone from the table. */
  default void removed(Node node) {}
}
