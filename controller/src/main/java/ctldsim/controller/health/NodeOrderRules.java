package ctldsim.controller.health;

import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.PowerProgram;
import ctldsim.controller.node.Node;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeStatus;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which states of a node take which {@link NodeOrder}. */
final class NodeOrderRules {
  private static final SlurmError NO_ACTION = new SlurmError("Invalid power action");

  private NodeOrderRules() {}

  /** The program that an order about power needs. */
  static Optional<PowerProgram> programFor(NodeOrder order) {
    return switch (order) {
      case POWER_UP, POWER_UP_FORCE -> Optional.of(PowerProgram.RESUME);
      case POWER_DOWN, POWER_DOWN_ASAP, POWER_DOWN_FORCE -> Optional.of(PowerProgram.SUSPEND);
      default -> Optional.empty();
    };
  }

  /** Refuses a request for which there is nothing to run. A node that is off can run nothing. */
  static void requireAction(PowerProgram program, @Nullable String chosen, SlurmConf conf) {
    if (program
        .action(conf, chosen)
        .filter(action -> action.onController() || program != PowerProgram.RESUME)
        .isEmpty()) {
      throw new SlurmRefusal(NO_ACTION);
    }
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
                  && (status.isDown()
                      || status.isDrained()
                      || status.base() == BaseState.FUTURE
                      || status.has(NodeFlag.REBOOT_REQUESTED)));
      case IDLE -> valid && empty && !status.has(NodeFlag.REBOOT_ISSUED);
      case CANCEL_REBOOT -> status.has(NodeFlag.REBOOT_REQUESTED);
      case UNDRAIN -> valid;
      case FUTURE -> empty;
      case ALLOCATED, MIXED, UNKNOWN -> false;
      default -> true;
    };
  }
}
