package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.partition.Partition;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Jobs of one partition that have no core in common. OverSubscribe's count is the number of rows,
 * and a job that shares CPUs must fit into one row on all its nodes (scenario
 * shared-cores-are-chosen-within-a-row).
 */
final class Row {
  private final Map<String, BitSet> coresByNode = new HashMap<>();
  private int size;

  /** The rows of a partition's present jobs, the fullest first, and an empty one if it has any. */
  static ImmutableList<Row> allOf(Partition partition, NodeTable nodes) {
    List<Row> rows = Lists.newArrayList(new Row());
    for (Job job : jobsOf(partition, nodes)) {
      List<NodeShare> shares = job.allocation().shares();
      Row row = rows.stream().filter(each -> each.hasRoomFor(shares)).findFirst().orElseThrow();
      if (row.size == 0) {
        rows.add(new Row());
      }
      shares.forEach(row::add);
    }
    return rows.stream()
        .sorted(Comparator.comparingInt(row -> -row.size))
        .limit(partition.conf().shareCount())
        .collect(ImmutableList.toImmutableList());
  }

  /** A row in which {@code demand} fits wherever it fits in any; none if it does not share. */
  static @Nullable Row emptyFor(Demand demand) {
    return demand.mostJobsPerCore() > 1 ? new Row() : null;
  }

  private static NavigableSet<Job> jobsOf(Partition partition, NodeTable nodes) {
    NavigableSet<Job> oldestFirst =
        new TreeSet<>(
            Comparator.<Job>comparingLong(job -> job.status().startTime())
                .thenComparingLong(Job::id));
    partition.nodes().stream()
        .mapToObj(nodes::get)
        .flatMap(node -> node.jobs().stream())
        .filter(job -> job.allocation().partition().equals(partition.name()))
        .forEach(oldestFirst::add);
    return oldestFirst;
  }

  private boolean hasRoomFor(List<NodeShare> shares) {
    return shares.stream()
        .noneMatch(share -> share.cores().stream().anyMatch(core -> has(share.node(), core)));
  }

  private void add(NodeShare share) {
    share.cores().forEach(coresByNode.computeIfAbsent(share.node(), node -> new BitSet())::set);
    size += share.cores().length();
  }

  /**
   * Whether one of its jobs has the core. A {@code usage} of the future does not say which job has
   * left a core, so that core counts as free in every row.
   */
  boolean holds(Node node, NodeUsage usage, int core) {
    return has(node.name(), core) && usage.jobsOnCore(core) == node.usage().jobsOnCore(core);
  }

  private boolean has(String node, int core) {
    BitSet cores = coresByNode.get(node);
    return cores != null && cores.get(core);
  }
}
