package ctldsim.controller.health;

import ctldsim.common.conf.ConfKey;
import ctldsim.controller.node.Node;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeStatus;
import java.util.Optional;

/** Which states of a node take which {@link NodeOrder}. */
final class NodeOrderRules {
  private NodeOrderRules() {}

  /** The program that an order about power needs. */
  static Optional<ConfKey> programFor(NodeOrder order) {
    return switch (order) {
      case POWER_UP, POWER_UP_FORCE -> Optional.of(ConfKey.RESUME_PROGRAM);
      case POWER_DOWN, POWER_DOWN_ASAP, POWER_DOWN_FORCE -> Optional.of(ConfKey.SUSPEND_PROGRAM);
      default -> Optional.empty();
    };
  }

  /** Whether the node is already out of service in the way that the order asks for. */
  static boolean repeats(NodeOrder order, NodeStatus status) {
    return (order == NodeOrder.DOWN && status.isDown())
        || (order == NodeOrder.DRAIN && status.has(NodeFlag.DRAIN))
        || (order == NodeOrder.FAIL && status.has(NodeFlag.FAIL));
  }

  static boolean allows(NodeOrder order, Node node) {
    NodeStatus status = node.status();
    boolean valid = !status.has(NodeFlag.INVALID_REG);
    boolean empty = status.isDown() || (status.base() == BaseState.IDLE && node.usage().isIdle());
    return switch (order) {
      case RESUME ->
          status.has(NodeFlag.POWERING_DOWN)
              || (valid
                  && (status.isDown() || status.isDrained() || status.base() == BaseState.FUTURE));
      case IDLE -> valid && empty;
      case UNDRAIN -> valid;
      case FUTURE -> empty;
      case ALLOCATED, MIXED, UNKNOWN -> false;
      default -> true;
    };
  }
}
