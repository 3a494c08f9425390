package ctldsim.controller.power;

import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.function.Consumer;

/** What the power scan does to a node that {@code scontrol reboot} has marked. */
final class RebootRules {
  private final Context context;
  private final PowerSettings settings;
  private final JobFate fate;
  private final Consumer<Node> onTimeout;

  RebootRules(Context context, PowerSettings settings, JobFate fate, Consumer<Node> onTimeout) {
    this.context = context;
    this.settings = settings;
    this.fate = fate;
    this.onTimeout = onTimeout;
  }

  /** A silent node is not rebooted until it is DOWN (scenario reboot-of-lost-node). */
  static boolean isDue(Node node) {
    NodeStatus status = node.status();
    if (!status.has(NodeFlag.REBOOT_REQUESTED) || status.has(NodeFlag.REBOOT_ISSUED)) {
      return false;
    }
    boolean isUp =
        status.base() == BaseState.IDLE
            && !status.has(NodeFlag.NOT_RESPONDING)
            && !status.has(NodeFlag.POWERING_UP);
    return (isUp || status.isDown())
        && !node.hasJobs()
        && (!node.isCompleting() || node.isForcedToReboot());
  }

  void issue(Node node) {
    context.nodes().setPowerCall(node, context.now());
    context.nodes().setLastResponse(node, context.now());
    NodeStatus next =
        node.status()
            .withoutReboot()
            .with(NodeFlag.REBOOT_ISSUED)
            .withBase(BaseState.DOWN)
            .withAddedReason(context.ownReason("reboot issued"));
    context.nodes().change(node, next, NodeCause.REBOOT_ISSUED);
    // After FORCE, jobs may still be leaving the node, which will never report their end.
    fate.nodeFailed(node);
  }

  void timeOut(Node node) {
    NodeStatus next =
        node.status()
            .without(NodeFlag.REBOOT_ISSUED)
            .withBase(BaseState.DOWN)
            .withAddedReason(context.ownReason("reboot timed out"));
    context
        .nodes()
        .change(node, next, NodeCause.REBOOT_TIMEOUT, Long.toString(settings.resumeTimeout(node)));
    fate.nodeFailed(node);
    onTimeout.accept(node);
  }
}
