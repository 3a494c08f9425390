package ctldsim.controller.node;

import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;

/** The status that commands show: with what the node's jobs and backfill's plans make of it. */
public final class ShownStatus {
  private ShownStatus() {}

  public static NodeStatus of(Node node, NodeTable table) {
    NodeStatus shown = node.status;
    boolean full = node.usage.busyCores() >= node.shape.cores();
    boolean inUse =
        !node.usage.hasOnlySuspendedJobs()
            || node.usage.memory() > 0
            || node.usage.gres().isInUse();
    if (inUse && shown.base() == BaseState.IDLE) {
      shown = shown.withBase(full ? BaseState.ALLOCATED : BaseState.MIXED);
    }
    if (node.isCompleting()) {
      shown = shown.with(NodeFlag.COMPLETING);
    }
    return table.isPlanned(node) && !full ? shown.with(NodeFlag.PLANNED) : shown;
  }
}
