package ctldsim.commands.sinfo;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ImmutableSet;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.Connection;
import ctldsim.commands.layout.Column;
import ctldsim.commands.layout.Layout;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import ctldsim.protocol.partition.ListPartitions;
import ctldsim.protocol.partition.PartitionView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Puts nodes in one row when the fields that are printed agree. */
final class Grouping {
  /** Fields that sum up or list a row's nodes, and so never part them. */
  private static final ImmutableSet<String> TOTALS =
      ImmutableSet.of("NodeList", "Nodes", "NodeAI", "NodeAIOT", "AllocNodes");

  /** Fields that show the least of a row's values, and part its nodes only with --exact. */
  private static final ImmutableSet<String> SIZES =
      ImmutableSet.of(
          "CPUs",
          "CPUsState",
          "Sockets",
          "Cores",
          "Threads",
          "SocketCoreThread",
          "Memory",
          "Disk",
          "Weight",
          "FreeMem",
          "Version");

  private final SinfoOptions options;
  private final List<Function<NodeGroup, String>> parting = new ArrayList<>();
  private final boolean namesPartitions;

  Grouping(SinfoOptions options, Layout<NodeGroup> layout) {

    this.options = options;
    List<String> printed = new ArrayList<>();
    for (Column<NodeGroup> column : layout.columns()) {
      List<String> names = column.field().names();
      printed.addAll(names);
      if (names.contains("CPUsState") && options.exact) {
        parting.add(GroupFields.TABLE.named("CPUs").orElseThrow().text());
      } else if (Collections.disjoint(names, TOTALS)
          && (options.exact || Collections.disjoint(names, SIZES))) {
        parting.add(column.field().text());
      }
    }
    if (options.dataFormat != null) {
      parting.add(GroupFields.TABLE.named("GresUsed").orElseThrow().text());
    }
    this.namesPartitions = printed.contains("Partition") || printed.contains("PartitionName");
  }

  /** Asks for the partitions and nodes that the options select, and groups them. */
  List<NodeGroup> rows(Connection controller) {
    boolean withHidden = options.showsHidden || options.partitions != null;
    List<PartitionView> partitions = controller.ask(new ListPartitions(withHidden));
    Map<String, NodeView> nodes = new HashMap<>();
    for (NodeView node : loadNodes(controller, withHidden)) {
      if (options.accepts(node.status())) {
        nodes.put(node.name(), node);
      }
    }
    Map<List<String>, NodeGroup> rows = new LinkedHashMap<>();
    int place = 0;
    for (PartitionView partition : partitions) {
      if (options.partitions == null || options.partitions.contains(partition.name())) {
        List<NodeView> shown =
            partition.nodes().stream().map(nodes::get).filter(Objects::nonNull).toList();
        gather(new NodeGroup(options.style, partition, place++, shown), rows);
      }
    }
    return rows.values().stream()
        .map(Grouping::withoutRepeats)
        .collect(toCollection(ArrayList::new));
  }

  private List<NodeView> loadNodes(Connection controller, boolean withHidden) {
    try {
      return controller.ask(new ListNodes(options.nodes, options.showsFuture, withHidden));
    } catch (SlurmRefusal refusal) {
      throw CommandFailure.plain(1, "slurm_load_node: " + refusal.error().text());
    }
  }

  /**
   * Spreads the nodes of a {@code whole} partition over the rows, which are keyed by their looks.
   */
  private void gather(NodeGroup whole, Map<List<String>, NodeGroup> rows) {
    String partition = whole.partition().name();
    for (NodeView node : whole.nodes()) {
      NodeGroup alone =
          new NodeGroup(options.style, whole.partition(), whole.place(), List.of(node));
      List<String> looks =
          options.perNode
              ? List.of(partition, node.name())
              : parting.stream().map(field -> field.apply(alone)).toList();
      rows.computeIfAbsent(
              looks,
              unused ->
                  new NodeGroup(options.style, whole.partition(), whole.place(), new ArrayList<>()))
          .nodes()
          .add(node);
    }
    if (whole.nodes().isEmpty() && namesPartitions && !options.perNode) {
      rows.put(List.of("", partition), whole);
    }
  }

  /** A row that spans partitions has met a node once for each of them. */
  private static NodeGroup withoutRepeats(NodeGroup row) {
    Set<String> seen = new HashSet<>();
    return new NodeGroup(
        row.style(),
        row.partition(),
        row.place(),
        row.nodes().stream().filter(node -> seen.add(node.name())).toList());
  }
}
