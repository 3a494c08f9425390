package ctldsim.controller.health;

import ctldsim.common.conf.ConfKey;
import ctldsim.controller.node.Node;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.Optional;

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
  POWER_UP_FORCE,
  POWER_DOWN,
  POWER_DOWN_ASAP,
  POWER_DOWN_FORCE;

  /** The program that it needs, if it is about power. */
  Optional<ConfKey> program() {
    return switch (this) {
      case POWER_UP, POWER_UP_FORCE -> Optional.of(ConfKey.RESUME_PROGRAM);
      case POWER_DOWN, POWER_DOWN_ASAP, POWER_DOWN_FORCE -> Optional.of(ConfKey.SUSPEND_PROGRAM);
      default -> Optional.empty();
    };
  }

  /** Whether the node is already in the state that it sets. */
  boolean repeats(NodeStatus status) {
    return (this == DOWN && status.isDown())
        || (this == DRAIN && status.has(NodeFlag.DRAIN))
        || (this == FAIL && status.has(NodeFlag.FAIL));
  }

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
