package ctldsim.controller.health;

import ctldsim.controller.node.BaseState;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeFlag;
import ctldsim.controller.node.NodeStatus;

/** What {@code scontrol update State=} and {@code scontrol power} can order for a node. */
public enum NodeOrder {
  RESUME,
  IDLE,
  DOWN,
  DRAIN,
  UNDRAIN,
  FAIL,
  FUTURE,
  NO_RESPOND,
  POWER_UP,
  POWER_DOWN,
  POWER_DOWN_ASAP,
  POWER_DOWN_FORCE;

  /** Whether a node in this state takes the order. */
  boolean suits(Node node) {
    NodeStatus status = node.status();
    boolean valid = !status.has(NodeFlag.INVALID_REG);
    boolean empty = status.isDown() || (status.base() == BaseState.IDLE && node.usage().isIdle());
    return switch (this) {
      case RESUME ->
          status.has(NodeFlag.POWERING_DOWN)
              || (valid
                  && (status.isDown() || status.isDrained() || status.base() == BaseState.FUTURE));
      case IDLE -> valid && empty;
      case UNDRAIN -> valid;
      case FUTURE -> empty;
      default -> true;
    };
  }
}
