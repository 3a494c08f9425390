package ctldsim.controller.health;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.PowerProgram;
import ctldsim.common.process.User;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeNames;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.PowerRequest;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NextState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.RebootNodes;
import java.util.BitSet;

/** Carries out {@code scontrol reboot}. The power scan then issues each reboot. */
public final class RebootRequests {
  private final Context context;
  private final JobFate fate;
  private final Pings pings;

  RebootRequests(Context context, JobFate fate, Pings pings) {
    this.context = context;
    this.fate = fate;
    this.pings = pings;
  }

  /** Marks each node that can be rebooted, and returns the others. */
  public ImmutableList<String> request(User user, RebootNodes request) {
    NodeOrderRules.requireAction(PowerProgram.REBOOT, request.action(), context.conf());
    NodeTable nodes = context.nodes();
    BitSet marked = nodes.setOf(NodeNames.resolve(request.nodes(), nodes, context.conf()));
    BitSet skipped = new BitSet();
    marked.stream().forEach(index -> skipped.set(index, isSkipped(nodes.get(index), request)));
    marked.andNot(skipped);
    marked.stream().forEach(index -> mark(nodes.get(index), user, request));
    if (!marked.isEmpty()) {
      context.log("reboot request queued for nodes " + HostList.compress(nodes.namesOf(marked)));
    }
    return nodes.namesOf(skipped);
  }

  private static boolean isSkipped(Node node, RebootNodes request) {
    boolean isTaken =
        node.status().isMarkedForReboot()
            || node.has(NodeFlag.POWER_DOWN)
            || node.has(NodeFlag.POWERING_DOWN)
            || node.has(NodeFlag.POWERED_DOWN);
    return node.status().base() == BaseState.FUTURE || (isTaken && !request.force());
  }

  private void mark(Node node, User user, RebootNodes request) {
    if (request.force()) {
      fate.nodeFailed(node);
    }
    NodeStatus before = node.status();
    NextState afterwards =
        new NextState(request.nextState(), request.asap() && !before.has(NodeFlag.DRAIN));
    context
        .nodes()
        .setPowerRequest(node, new PowerRequest(request.action(), afterwards, request.force()));
    NodeStatus next = before.with(NodeFlag.REBOOT_REQUESTED);
    if (request.asap()) {
      next = next.with(NodeFlag.DRAIN);
    }
    if (request.force()) {
      next =
          next.without(
              NodeFlag.REBOOT_ISSUED,
              NodeFlag.POWER_DOWN,
              NodeFlag.POWERED_DOWN,
              NodeFlag.POWERING_DOWN,
              NodeFlag.POWERING_UP);
    }
    if (request.reason() != null || before.reason() == null) {
      String usual = request.asap() ? "Reboot ASAP" : "reboot requested";
      next =
          next.withReason(
              new NodeReason(requireNonNullElse(request.reason(), usual), user, context.now()));
    }
    String when = request.force() ? "at once" : "once it has no job";
    context.nodes().change(node, next, NodeCause.REBOOT_REQUESTED, when);
    if (before.isInPowerCycle()) {
      pings.takeUpAgain(node);
    }
  }
}
