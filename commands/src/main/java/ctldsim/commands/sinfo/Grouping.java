package ctldsim.commands.sinfo;

import com.google.common.collect.ImmutableSet;
import ctldsim.commands.layout.Column;
import ctldsim.commands.layout.Layout;
import ctldsim.common.process.User;
import ctldsim.controller.Controller;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.partition.Partition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

  private final Controller controller;
  private final SinfoOptions options;
  private final List<Function<NodeGroup, String>> parting = new ArrayList<>();
  private final boolean namesPartitions;

  Grouping(Controller controller, SinfoOptions options, Layout<NodeGroup> layout) {
    this.controller = controller;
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
    this.namesPartitions = printed.contains("Partition") || printed.contains("PartitionName");
  }

  List<NodeGroup> rowsFor(User viewer) {
    Map<List<String>, NodeGroup> rows = new LinkedHashMap<>();
    int place = 0;
    for (Partition partition : controller.context().partitions().all()) {
      if (options.accepts(partition, viewer)) {
        gather(partition, place++, rows);
      }
    }
    return new ArrayList<>(rows.values());
  }

  private void gather(Partition partition, int place, Map<List<String>, NodeGroup> rows) {
    NodeTable table = controller.context().nodes();
    List<Node> shown =
        partition.nodes().stream()
            .mapToObj(table::get)
            .filter(node -> options.accepts(node.name(), table.shownStatus(node)))
            .toList();
    for (Node node : shown) {
      NodeGroup alone =
          new NodeGroup(controller, partition, place, new LinkedHashSet<>(List.of(node)));
      List<String> likeness =
          options.perNode
              ? List.of(partition.name(), node.name())
              : parting.stream().map(field -> field.apply(alone)).toList();
      rows.computeIfAbsent(likeness, unused -> alone).nodes().add(node);
    }
    if (shown.isEmpty() && namesPartitions && !options.perNode) {
      rows.put(
          List.of("", partition.name()),
          new NodeGroup(controller, partition, place, ImmutableSet.of()));
    }
  }
}
