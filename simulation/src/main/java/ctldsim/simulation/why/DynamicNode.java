package ctldsim.simulation.why;

import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeAdded;
import ctldsim.protocol.node.NodeRemoved;
import ctldsim.protocol.node.NodeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What there is to say of a node that slurm.conf does not declare. */
final class DynamicNode {
  private DynamicNode() {}

  static String origin(WhySources sources, NodeView node) {
    String since =
        EventIndex.last(sources.events().ofNode(node.name()), NodeAdded.class, added -> true)
            .map(entry -> ": at " + sources.time(entry.time()) + " " + Causes.text(entry))
            .orElse("");
    return "It is not in slurm.conf, but dynamic"
        + since
        + ". It keeps its first definition until scontrol delete or a clean start removes it.";
  }

  /**
   * For a machine of which the running controller has no node; empty if there is no such machine.
   */
  static Optional<Answer> absent(WhySources sources, String name) {
    if (!sources.machines().has(name)) {
      return Optional.empty();
    }
    List<NodeView> nodes = sources.ask(ListNodes.all());
    Optional<NodeView> taken =
        nodes.stream().filter(node -> node.notes().hostname().equals(name)).findFirst();
    List<String> sentences = new ArrayList<>();
    sentences.add(
        taken
            .map(node -> "Its slurmd -F has taken the node " + node.name() + ".")
            .orElseGet(() -> whyAbsent(sources, name, nodes.size())));
    sentences.add(RealNode.state(sources, name));
    return Optional.of(
        new Answer(
            "The controller has no node " + name + ".",
            sentences,
            Causes.ofNode(sources.events(), name)));
  }

  private static String whyAbsent(WhySources sources, String name, int nodeCount) {
    long most = sources.conf().maxNodeCount();
    String deletion =
        EventIndex.last(sources.events().ofNode(name), NodeRemoved.class, removed -> true)
            .map(entry -> "It was deleted at " + sources.time(entry.time()) + ". ")
            .orElse("");
    return deletion
        + (nodeCount >= most
            ? "No node can be added, because the cluster has all of its MaxNodeCount=" + most + ". "
            : "scontrol create adds a node, and so does slurmd -Z each time that it starts. ")
        + "slurmd -F needs a FUTURE node with the machine's sockets, cores and threads.";
  }
}
