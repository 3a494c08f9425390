package ctldsim.controller.health;

import ctldsim.controller.node.Node;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;

/** The one word for a node's state in the controller's log. */
final class StateWord {
  private StateWord() {}

  static String of(Node node) {
    boolean busy = !node.usage().isIdle();
    if (node.has(NodeFlag.INVALID_REG)) {
      return "INVAL";
    }
    if (node.status().isMarkedForReboot() && !busy) {
      return node.has(NodeFlag.REBOOT_ISSUED) ? "REBOOT^" : "REBOOT";
    }
    if (node.has(NodeFlag.DRAIN)) {
      return busy || node.isCompleting() ? "DRAINING" : "DRAINED";
    }
    if (node.has(NodeFlag.FAIL)) {
      return busy || node.isCompleting() ? "FAILING" : "FAIL";
    }
    return ofBase(node);
  }

  static String ofBase(Node node) {
    return (node.usage().isIdle() ? node.status().base() : BaseState.ALLOCATED).name();
  }
}
