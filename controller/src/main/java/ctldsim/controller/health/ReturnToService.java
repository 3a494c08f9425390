package ctldsim.controller.health;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.process.User;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.BaseState;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeCause;
import ctldsim.controller.node.NodeFlag;
import ctldsim.controller.node.NodeReason;
import ctldsim.controller.node.NodeStatus;
import ctldsim.controller.state.Context;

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

  void apply(Node node, boolean rebooted) {
    NodeStatus status = node.status();
    NodeReason reason = status.reason();
    boolean wasSilent = reason != null && reason.text().equals(Pings.REASON);
    boolean isOutAnyway =
        status.has(NodeFlag.MAINTENANCE) || (status.has(NodeFlag.DRAIN) && node.usage().isIdle());
    if (status.isDown()
        && (setting == ALWAYS || (setting == ONLY_IF_IT_WAS_SILENT && wasSilent && !rebooted))) {
      node.clocks().lastBusy = context.now();
      NodeStatus back =
          status.withBase(BaseState.IDLE).withReason(status.isDrained() ? reason : null);
      context.nodes().change(node, back, NodeCause.RETURNED_TO_SERVICE, Long.toString(setting));
    } else if (rebooted && setting != ALWAYS && !isOutAnyway) {
      NodeStatus down = status.withBase(BaseState.DOWN);
      if (reason == null || wasSilent) {
        down =
            down.withReason(new NodeReason("Node unexpectedly rebooted", User.ROOT, context.now()));
      }
      context.nodes().change(node, down, NodeCause.REBOOTED_UNASKED);
      fate.nodeFailed(node);
    }
  }
}
