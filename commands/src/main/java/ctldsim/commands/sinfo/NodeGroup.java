package ctldsim.commands.sinfo;

import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.Controller;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/**
 * One row: nodes that look alike, or none for a partition that has none to show.
 *
 * @param partition the first in which one of them was found
 * @param place that partition's, in slurm.conf
 */
record NodeGroup(Controller controller, Partition partition, int place, Set<Node> nodes) {
  Context context() {
    return controller.context();
  }

  PartitionConf conf() {
    return partition.conf();
  }

  /** The node that stands for all in what they have in common. */
  Optional<Node> first() {
    return nodes.stream().findFirst();
  }

  Optional<NodeStatus> status() {
    return first().map(context().nodes()::shownStatus);
  }

  Optional<NodeReason> reason() {
    return first().map(node -> node.status().reason());
  }

  LongSummaryStatistics range(ToLongFunction<NodeConf> amount) {
    return (nodes.isEmpty() ? LongStream.of(0) : nodes.stream().map(Node::conf).mapToLong(amount))
        .summaryStatistics();
  }

  Tally nodeTally() {
    Tally tally = Tally.NONE;
    for (Node node : nodes) {
      boolean busy = NodeStateText.isBusy(context().nodes().shownStatus(node));
      tally = tally.plus(node, busy ? 1 : 0, 1);
    }
    return tally;
  }

  Tally cpuTally() {
    Tally tally = Tally.NONE;
    for (Node node : nodes) {
      tally = tally.plus(node, node.allocatedCpus(), node.conf().cpus());
    }
    return tally;
  }

  /** Nodes or CPUs by use. What is free on a node that is down or drained counts as other. */
  record Tally(long allocated, long idle, long other) {
    static final Tally NONE = new Tally(0, 0, 0);

    private Tally plus(Node node, long used, long total) {
      return node.status().isDown() || node.has(NodeFlag.DRAIN)
          ? new Tally(allocated + used, idle, other + total - used)
          : new Tally(allocated + used, idle + total - used, other);
    }

    String allocatedAndIdle() {
      return allocated + "/" + idle;
    }

    String withTotal() {
      return allocatedAndIdle() + "/" + other + "/" + (allocated + idle + other);
    }
  }
}
