package ctldsim.controller.dynamic;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.Hardware;
import ctldsim.common.message.NodeMessage;
import ctldsim.controller.health.Registrar;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Gives a node to each machine that comes without one, under {@code slurmd -Z} or {@code -F}. */
public final class Newcomers {
  private final Context context;
  private final Registrar registrar;

  public Newcomers(Context context, Registrar registrar) {
    this.context = context;
    this.registrar = registrar;
  }

  /** A node that exists keeps its definition, and the message is an ordinary registration. */
  public void add(NodeMessage.SelfRegistration message) {
    String name = message.node().name();
    Optional<Node> known = context.nodes().find(name);
    if (known.isPresent()) {
      registrar.register(known.get(), message.registration());
    } else if (context.conf().nodeSets().containsKey(name)) {
      context.log("error: NodeSet with name " + name + " overlaps with an existing NodeName");
    } else if (context.nodes().size() >= context.conf().maxNodeCount()) {
      context.log("error: " + DynamicRules.TABLE_FULL.text() + " (" + name + ")");
    } else {
      if (!context.topologies().accepts(message.node().topology())) {
        context.log(
            "error: Invalid node topology specified " + message.node().topology() + " ignored");
      }
      Node node = context.nodes().add(List.of(withFirstState(message.node()))).get(0);
      context.nodes().regroup();
      registrar.takeIn(node, message.registration());
    }
  }

  /** Of {@code --conf}'s states only DOWN and DRAIN count. */
  private static NodeConf withFirstState(NodeConf node) {
    return node.state() == NodeConf.State.DOWN || node.state() == NodeConf.State.DRAIN
        ? node
        : NodeConfBuilder.builder(node).state(NodeConf.State.IDLE).reason(null).build();
  }

  /** Answers with the node that the machine has already, or else the first FUTURE one that fits. */
  public void claim(NodeMessage.FutureClaim claim) {
    String host = claim.hostname();
    Optional<Node> node =
        firstNode(each -> each.name().equals(host) || each.notes().hostname().equals(host));
    if (node.isEmpty()) {
      node = firstNode(each -> fits(each, claim));
      node.ifPresentOrElse(
          free -> giveTo(host, free),
          () ->
              context.log(
                  "error: Failed to map " + host + "/" + host + " to an available future node"));
    }
    context.toNodes().accept(new ControllerMessage.AssignNode(host, node.map(Node::conf)));
  }

  private Optional<Node> firstNode(Predicate<Node> wanted) {
    return context.nodes().all().stream().filter(wanted).findFirst();
  }

  private static boolean fits(Node node, NodeMessage.FutureClaim claim) {
    NodeConf conf = node.conf();
    Hardware real = claim.hardware();
    return node.status().base() == BaseState.FUTURE
        && (claim.feature() == null || conf.features().contains(claim.feature()))
        && conf.cpus() == real.cpus()
        && conf.sockets() == real.sockets()
        && conf.coresPerSocket() == real.coresPerSocket()
        && conf.threadsPerCore() == real.threadsPerCore();
  }

  private void giveTo(String host, Node node) {
    NodeTable nodes = context.nodes();
    // The boots of an earlier machine say nothing of this one's.
    nodes.setRegistration(node, null);
    nodes.setNotes(node, node.notes().toBuilder().address(host).hostname(host).build());
    nodes.setLastResponse(node, context.now());
    nodes.setLastBusy(node, context.now());
    nodes.change(
        node,
        new NodeStatus(BaseState.IDLE, ImmutableSet.of(NodeFlag.DYNAMIC_FUTURE), null),
        NodeCause.CLAIMED,
        host);
  }
}
