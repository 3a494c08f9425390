package ctldsim.commands.sinfo;

import ctldsim.commands.show.ListingStyle;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
import ctldsim.protocol.partition.PartitionView;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * One row: nodes that look alike, or none for a partition that has none to show.
 *
 * @param partition the first in which one of them was found
 * @param place that partition's, in slurm.conf
 */
record NodeGroup(ListingStyle style, PartitionView partition, int place, List<NodeView> nodes) {
  PartitionConf conf() {
    return partition.conf();
  }

  /** The node that stands for all in what they have in common. */
  Optional<NodeView> first() {
    return nodes.stream().findFirst();
  }

  /** A text of the first node; empty if there is no node. */
  String text(Function<NodeView, @Nullable String> value) {
    return first().map(value).orElse("");
  }

  Optional<NodeStatus> status() {
    return first().map(NodeView::status);
  }

  Optional<NodeReason> reason() {
    return status().map(NodeStatus::reason);
  }

  /** The names, host names or addresses of its nodes, sorted and each once. */
  List<String> names(Function<NodeView, String> name) {
    return nodes.stream().map(name).distinct().sorted(HostList.ORDER).toList();
  }

  LongSummaryStatistics range(ToLongFunction<NodeConf> amount) {
    return (nodes.isEmpty()
            ? LongStream.of(0)
            : nodes.stream().map(NodeView::conf).mapToLong(amount))
        .summaryStatistics();
  }

  /** In MiB. Empty if it has nodes, and none of them has registered. */
  Optional<LongSummaryStatistics> freeMemory() {
    LongStream reported =
        nodes.stream()
            .map(NodeView::slurmd)
            .filter(Objects::nonNull)
            .mapToLong(NodeView.SlurmdReport::freeMemory);
    return Optional.of((nodes.isEmpty() ? LongStream.of(0) : reported).summaryStatistics())
        .filter(range -> range.getCount() > 0);
  }

  long allocatedMemory() {
    return first().map(NodeView::allocatedMemory).orElse(0L);
  }

  Tally nodeTally() {
    Tally tally = Tally.NONE;
    for (NodeView node : nodes) {
      tally = tally.plus(node.status(), NodeStateText.isBusy(node.status()) ? 1 : 0, 1);
    }
    return tally;
  }

  Tally cpuTally() {
    Tally tally = Tally.NONE;
    for (NodeView node : nodes) {
      tally = tally.plus(node.status(), node.allocatedCpus(), node.conf().cpus());
    }
    return tally;
  }

  /** Nodes or CPUs by use. What is free on a node that is down or drained counts as other. */
  record Tally(long allocated, long idle, long other) {
    static final Tally NONE = new Tally(0, 0, 0);

    private Tally plus(NodeStatus status, long used, long total) {
      return status.isDown() || status.has(NodeFlag.DRAIN)
          ? new Tally(allocated + used, idle, other + total - used)
          : new Tally(allocated + used, idle + total - used, other);
    }

    long total() {
      return allocated + idle + other;
    }

    String allocatedAndIdle() {
      return allocated + "/" + idle;
    }

    String withTotal() {
      return allocatedAndIdle() + "/" + other + "/" + total();
    }
  }
}
