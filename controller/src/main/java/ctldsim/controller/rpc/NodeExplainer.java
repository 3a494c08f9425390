package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.power.Exclusions;
import ctldsim.controller.power.PowerSettings;
import ctldsim.controller.power.PowerTimer;
import ctldsim.controller.state.Context;
import ctldsim.protocol.explain.NodeExplanation;
import ctldsim.protocol.explain.NodeExplanation.UnknownDevices;
import ctldsim.protocol.explain.NodePower;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeView;

/** Gathers what lies behind a node's state. */
final class NodeExplainer {
  private final Context context;
  private final PowerSettings power;
  private final NodeViews views;

  NodeExplainer(ControllerParts parts) {
    this.context = parts.context();
    this.power = parts.power();
    this.views = new NodeViews(parts);
  }

  NodeExplanation explain(Node node) {
    NodeView view = views.of(node);
    return new NodeExplanation(
        view,
        context.nodes().available().get(node.index()),
        node.registration().orElse(null),
        node.shape().gres().stream()
            .filter(NodeGres::awaitsDevices)
            .map(gres -> new UnknownDevices(gres.name(), gres.found().orElse(-1) == 0))
            .collect(toImmutableList()),
        node.jobs().stream().map(Job::status).collect(toImmutableList()),
        view.status().has(NodeFlag.PLANNED) ? plannedOn(node) : ImmutableList.of(),
        new NodePower(
            power.resumeTimeout(node),
            power.suspendTimeout(node),
            power.timerOf(node).map(NodeExplainer::running).orElse(null),
            exemption(node)));
  }

  private ImmutableList<JobStatus> plannedOn(Node node) {
    return context.jobs().pending().stream()
        .filter(job -> job.plan().filter(plan -> plan.nodes().contains(node.name())).isPresent())
        .map(Job::status)
        .collect(toImmutableList());
  }

  private static NodePower.RunningTimer running(PowerTimer timer) {
    return new NodePower.RunningTimer(timer.key(), timer.seconds(), timer.start(), timer.end());
  }

  private NodePower.Exemption exemption(Node node) {
    if (!power.isAutomatic()) {
      return NodePower.Exemption.NONE;
    }
    Exclusions exclusions = new Exclusions(context, power);
    if (exclusions.keepsByState(node)) {
      return NodePower.Exemption.BY_STATE;
    }
    return exclusions.keptUp().get(node.index())
        ? NodePower.Exemption.BY_LIST
        : NodePower.Exemption.NONE;
  }
}
