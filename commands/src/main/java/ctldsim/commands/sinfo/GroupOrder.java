package ctldsim.commands.sinfo;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import ctldsim.commands.layout.SortKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeView;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** sinfo's {@code --sort}. A letter that it does not know changes nothing. */
final class GroupOrder {
  private GroupOrder() {}

  static void sort(List<NodeGroup> rows, String keys) {
    for (SortKey key : SortKey.lastFirst(keys)) {
      rows.sort(key.direct(by(key)));
    }
  }

  private static Comparator<NodeGroup> by(SortKey key) {
    return switch (key.letter()) {
      case 'P', 'R' -> key.sign() == '#' ? comparingLong(NodeGroup::place) : text("PartitionName");
      case 't', 'T' ->
          comparing(row -> row.status().orElse(null), Comparator.nullsFirst(NodeStateText.ORDER));
      case 'N' -> firstName(NodeView::name);
      case 'n' -> firstName(node -> node.notes().hostname());
      case 'o' -> firstName(node -> node.notes().address());
      case 'D' -> comparingLong(row -> row.nodes().size());
      case 'A', 'F' -> comparingLong(row -> row.nodeTally().allocated());
      case 'c' -> least(NodeConf::cpus);
      case 'd' -> least(NodeConf::tmpDisk);
      case 'e', 'm' -> least(NodeConf::realMemory);
      case 'w' -> least(NodeConf::weight);
      case 'X' -> least(NodeConf::sockets);
      case 'Y' -> least(NodeConf::coresPerSocket);
      case 'Z' -> least(NodeConf::threadsPerCore);
      case 'z' ->
          least(NodeConf::sockets)
              .thenComparing(least(NodeConf::coresPerSocket))
              .thenComparing(least(NodeConf::threadsPerCore));
      case 'l' -> comparingLong(row -> row.conf().maxTime());
      case 'p' -> comparingLong(row -> row.conf().priorityTier());
      case 'S' -> comparingLong(row -> row.conf().priorityJobFactor());
      case 's' -> comparingLong(row -> row.conf().maxNodes());
      case 'h' -> comparingLong(row -> row.conf().shareCount());
      case 'H' -> comparingLong(row -> row.reason().map(NodeReason::time).orElse(Clock.UNSET));
      case 'E' -> comparing(row -> row.reason().map(NodeReason::text).orElse(""));
      case 'a' -> text("Available");
      case 'b' -> text("features_act");
      case 'f' -> text("Features");
      case 'g' -> text("Groups");
      case 'M' -> text("PreemptMode");
      case 'r' -> text("Root");
      case 'u', 'U' -> text("User");
      default -> comparingLong(row -> 0);
    };
  }

  private static Comparator<NodeGroup> text(String field) {
    return comparing(GroupFields.TABLE.named(field).orElseThrow().text());
  }

  private static Comparator<NodeGroup> least(ToLongFunction<NodeConf> amount) {
    return comparingLong(row -> row.range(amount).getMin());
  }

  private static Comparator<NodeGroup> firstName(Function<NodeView, String> name) {
    return comparing(
        row -> row.nodes().stream().map(name).min(HostList.ORDER).orElse(null),
        Comparator.nullsLast(HostList.ORDER));
  }
}
