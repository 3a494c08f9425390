package ctldsim.controller.health;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.PowerRequest;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NextState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeStatus;

/** What ReturnToService makes of a good registration from a node that is DOWN, or has rebooted. */
final class ReturnToService {
  private static final long ONLY_IF_IT_WAS_SILENT = 1;
  private static final long ALWAYS = 2;

  private final Context context;
  private final JobFate fate;
  private final long setting;

  ReturnToService(Context context, JobFate fate) {
    this.context = context;
    this.fate = fate;
    this.setting = context.conf().number(ConfKey.RETURN_TO_SERVICE);
  }

  /** Whether a node that is DOWN returns as soon as it is heard from. */
  static boolean returnsWhenHeard(SlurmConf conf, NodeStatus status) {
    long setting = conf.number(ConfKey.RETURN_TO_SERVICE);
    return setting == ALWAYS || (setting == ONLY_IF_IT_WAS_SILENT && status.wasSilent());
  }

  void apply(Node node, boolean rebooted) {
    NodeStatus status = node.status();

    boolean isOutAnyway =
        status.has(NodeFlag.MAINTENANCE) || (status.has(NodeFlag.DRAIN) && node.usage().isIdle());
    if (status.isDown() && status.has(NodeFlag.REBOOT_ISSUED)) {
      completeReboot(node);
    } else if (status.isDown()
        && returnsWhenHeard(context.conf(), status)
        && (setting == ALWAYS || !rebooted)) {
      context.nodes().setLastBusy(node, context.now());
      NodeStatus back = status.withBase(BaseState.IDLE).withoutStaleReason();
      context.nodes().change(node, back, NodeCause.RETURNED_TO_SERVICE, Long.toString(setting));
    } else if (rebooted && setting != ALWAYS && !isOutAnyway) {
      NodeStatus down =
          withoutRebootRequest(node)
              .withBase(BaseState.DOWN)
              .blamedOn(context.ownReason("Node unexpectedly rebooted"));
      context.nodes().change(node, down, NodeCause.REBOOTED_UNASKED);
      fate.nodeFailed(node);
    }
  }

  private static NodeStatus withoutRebootRequest(Node node) {
    if (!node.has(NodeFlag.REBOOT_REQUESTED)) {
      return node.status();
    }
    NodeStatus next = node.status().withoutReboot().withReason(null);
    return node.nextState().undrainsIfCancelled() ? next.without(NodeFlag.DRAIN) : next;
  }

  /** A reboot that the controller issued ends as its request says, whatever the setting is. */
  private void completeReboot(Node node) {
    NextState wanted = node.nextState();
    NodeStatus next = node.status().without(NodeFlag.REBOOT_ISSUED);
    if (wanted.isSet()) {
      next = next.without(NodeFlag.DRAIN);
    }
    next =
        wanted.order() == NodeOrder.DOWN
            ? next.withAddedReason(context.ownReason("reboot complete"))
            : next.withBase(BaseState.IDLE).withoutStaleReason();
    context.nodes().setLastBusy(node, context.now());
    context.nodes().setResumeAfter(node, Clock.UNSET);
    context.nodes().setPowerRequest(node, PowerRequest.NONE);
    context.nodes().change(node, next, NodeCause.REBOOT_COMPLETE);
  }
}
