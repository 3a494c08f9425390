package ctldsim.controller.power;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;

/** What one scan does to one node. */
final class PowerRules {
  private final Context context;
  private final PowerSettings settings;
  private final JobFate fate;
  private final boolean idlesOnSuspend;

  PowerRules(Context context, PowerSettings settings, JobFate fate) {
    this.context = context;
    this.settings = settings;
    this.fate = fate;
    this.idlesOnSuspend = context.conf().has(ConfWord.IDLE_ON_NODE_SUSPEND);
  }

  boolean isNeededByJob(Node node) {
    return settings.isAutomatic() && node.has(NodeFlag.POWERED_DOWN) && !node.usage().isIdle();
  }

  static boolean isAskedUp(Node node) {
    return node.has(NodeFlag.POWERED_DOWN) && node.has(NodeFlag.POWER_UP);
  }

  static boolean isAskedDown(Node node) {
    return node.has(NodeFlag.POWER_DOWN) && PowerSettings.canSuspend(node);
  }

  /** The first moment at which the timer that now runs for the node is over, or never. */
  long timerEnd(Node node) {
    return settings.timerOf(node).map(PowerTimer::end).orElse(Clock.NEVER);
  }

  void resume(Node node) {
    context.nodes().setPowerCall(node, context.now());
    NodeStatus next =
        node.status()
            .without(NodeFlag.POWER_UP, NodeFlag.POWERED_DOWN)
            .with(NodeFlag.POWERING_UP, NodeFlag.NOT_RESPONDING);
    context.nodes().change(node, next.withoutStaleReason(), NodeCause.RESUME_CALLED);
  }

  void suspend(Node node) {
    boolean asked = node.has(NodeFlag.POWER_DOWN);
    NodeStatus next =
        node.status()
            .without(NodeFlag.POWER_DOWN, NodeFlag.POWERED_DOWN, NodeFlag.NOT_RESPONDING)
            .with(NodeFlag.POWERING_DOWN);
    if (asked) {
      next = next.without(NodeFlag.DRAIN);
    }
    if (idlesOnSuspend) {
      // idle_on_node_suspend clears the state, but not the reason.
      next = next.withBase(BaseState.IDLE).without(NodeFlag.DRAIN, NodeFlag.FAIL);
    }
    context.nodes().setPowerCall(node, context.now());
    String why = asked ? "as was asked" : "after SuspendTime=" + settings.suspendTime(node);
    context.nodes().change(node, next, NodeCause.SUSPEND_CALLED, why);
  }

  void finishPowerDown(Node node) {
    context.nodes().forgetInstance(node, /* andAddress= */ true);
    context.nodes().setLastBusy(node, Clock.UNSET);
    NodeStatus next =
        node.status()
            .without(NodeFlag.POWERING_DOWN, NodeFlag.INVALID_REG)
            .with(NodeFlag.POWERED_DOWN);
    context
        .nodes()
        .readmit(node, next, NodeCause.POWERED_DOWN, Long.toString(settings.suspendTimeout(node)));
  }

  void failResume(Node node) {
    context.nodes().forgetInstance(node, /* andAddress= */ false);
    NodeStatus next =
        node.status()
            .without(
                NodeFlag.DRAIN,
                NodeFlag.POWER_DOWN,
                NodeFlag.POWERING_UP,
                NodeFlag.NOT_RESPONDING,
                NodeFlag.REBOOT_ISSUED)
            .with(NodeFlag.POWERED_DOWN)
            .withBase(BaseState.DOWN)
            .withAddedReason(context.ownReason("ResumeTimeout reached"));
    context
        .nodes()
        .change(node, next, NodeCause.RESUME_TIMEOUT, Long.toString(settings.resumeTimeout(node)));
    fate.nodeFailed(node);
    context.nodes().setLastBusy(node, Clock.UNSET);
  }
}
