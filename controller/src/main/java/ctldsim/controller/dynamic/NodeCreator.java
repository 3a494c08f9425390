package ctldsim.controller.dynamic;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.DynamicNodeLine;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.message.ControllerMessage;
import ctldsim.controller.gres.GresKnowledge;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.List;
import java.util.Optional;

/** Carries out {@code scontrol create NodeName=...}. */
public final class NodeCreator {
  private static final SlurmError NAME_TAKEN =
      new SlurmError("Node already exists in the node table");

  private final Context context;
  private final GresKnowledge gres;

  public NodeCreator(Context context, GresKnowledge gres) {
    this.context = context;
    this.gres = gres;
  }

  /** The first node that is refused ends the list. Those before it stay, but join no partition. */
  public void create(String line) {
    DynamicRules.requireConsTres(context.conf(), "creation");
    List<NodeConf> wanted = read(line);
    int accepted = 0;
    for (NodeConf node : wanted) {
      Optional<SlurmError> obstacle = obstacleTo(node, context.nodes().size() + accepted);
      if (obstacle.isPresent()) {
        add(wanted.subList(0, accepted));
        deleteIfCreatedTwice(node.name());
        throw new SlurmRefusal(obstacle.get(), obstacle.get().text() + " (" + node.name() + ")");
      }
      accepted++;
    }
    add(wanted);
    context.nodes().regroup();
  }

  private List<NodeConf> read(String text) {
    DynamicNodeLine line;
    try {
      line = DynamicNodeLine.parse(text, SourceLocation.of("scontrol create"), context.config());
    } catch (InputException malformed) {
      context.log("error: " + malformed.problem());
      throw new SlurmRefusal(SlurmError.UNSPECIFIED, "Failed to parse nodeline '" + text + "'");
    }
    if (!line.notModelled().isEmpty()) {
      String warning = line.notModelled().get(0).text();
      throw new NotModelledException(
          "scontrol create NodeName with " + warning.substring(0, warning.indexOf(' ')));
    }
    line.log().forEach(context::log);
    if (line.nodes().stream()
        .anyMatch(node -> context.conf().nodeSets().containsKey(node.name()))) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
    NodeConf.State state = line.nodes().get(0).state();
    if (state != NodeConf.State.CLOUD && state != NodeConf.State.FUTURE) {
      throw new SlurmRefusal(
          DynamicRules.INVALID_STATE,
          "Only State=FUTURE, CLOUD, or EXTERNAL allowed for nodes created by scontrol");
    }
    return line.nodes();
  }

  private Optional<SlurmError> obstacleTo(NodeConf node, int nodesBefore) {
    if (context.nodes().find(node.name()).isPresent()) {
      return Optional.of(NAME_TAKEN);
    }
    if (nodesBefore >= context.conf().maxNodeCount()) {
      return Optional.of(DynamicRules.TABLE_FULL);
    }
    if (!context.topologies().accepts(node.topology())) {
      return Optional.of(SlurmError.TOPOLOGY_CONFIGURATION);
    }
    return node.state() == NodeConf.State.CLOUD ? gres.obstacleToCreating(node) : Optional.empty();
  }

  private void add(List<NodeConf> nodes) {
    if (!nodes.isEmpty()) {
      context.toNodes().accept(new ControllerMessage.NodesCreated(ImmutableList.copyOf(nodes)));
      context.nodes().add(nodes).forEach(gres::resetIfCloud);
    }
  }

  /** A refusal deletes an idle dynamic node of that name (scenario create-refusals). */
  private void deleteIfCreatedTwice(String name) {
    context
        .nodes()
        .find(name)
        .filter(node -> NodeDeleter.obstacleTo(node).isEmpty())
        .ifPresent(node -> context.nodes().remove(List.of(node)));
  }
}
