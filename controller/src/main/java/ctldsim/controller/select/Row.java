package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import java.util.ArrayList;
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

  /**
   * The rows that a job of the partition tries in turn. Before its own comes one that keeps it only
   * from the jobs of its tier. Under {@code preempt/partition_prio} none has the cores of jobs that
   * it could not preempt (scenario sharing-job-keeps-off-higher-tier).
   */
  static ImmutableList<Row> allOf(Partition partition, Context context) {
    List<Job> own = new ArrayList<>();
    List<Job> ofTier = new ArrayList<>();
    List<Job> protectedJobs = new ArrayList<>();
    NavigableSet<Job> jobs = jobsOn(partition, context.nodes());
    for (Job job : jobs) {
      Partition home = context.partitions().find(job.allocation().partition()).orElse(null);
      if (home != null && home.name().equals(partition.name())) {
        own.add(job);
      } else if (home != null && isProtected(home.conf(), partition.conf(), context.conf())) {
        protectedJobs.add(job);
      }
      if (home == null || home.conf().priorityTier() == partition.conf().priorityTier()) {
        ofTier.add(job);
      }
    }
    List<Row> rows = new ArrayList<>(packed(own, partition.conf().shareCount()));
    if (ofTier.size() < jobs.size()) {
      rows.add(0, new Row());
      ofTier.forEach(rows.get(0)::add);
    }
    rows.forEach(row -> protectedJobs.forEach(row::add));
    return ImmutableList.copyOf(rows);
  }

  private static boolean isProtected(PartitionConf other, PartitionConf own, SlurmConf conf) {
    return conf.text(ConfKey.PREEMPT_TYPE).orElse("").endsWith("partition_prio")
        && (other.priorityTier() > own.priorityTier() || other.preemptMode() == PreemptMode.OFF);
  }

  /** The fullest first, and an empty one if there are fewer than {@code most}. */
  private static List<Row> packed(List<Job> jobs, int most) {
    List<Row> rows = Lists.newArrayList(new Row());
    for (Job job : jobs) {
      List<NodeShare> shares = job.allocation().shares();
      Row row = rows.stream().filter(each -> each.hasRoomFor(shares)).findFirst().orElseThrow();
      if (row.size == 0) {
        rows.add(new Row());
      }
      row.add(job);
    }
    return rows.stream().sorted(Comparator.comparingInt(row -> -row.size)).limit(most).toList();
  }

  /** A row in which {@code demand} fits wherever it fits in any; none if it does not share. */
  static @Nullable Row emptyFor(Demand demand) {
    return demand.mostJobsPerCore() > 1 ? new Row() : null;
  }

  private static NavigableSet<Job> jobsOn(Partition partition, NodeTable nodes) {
    NavigableSet<Job> oldestFirst =
        new TreeSet<>(
            Comparator.<Job>comparingLong(job -> job.status().startTime())
                .thenComparingLong(Job::id));
    partition.nodes().stream()
        .mapToObj(nodes::get)
        .flatMap(node -> node.jobs().stream())
        .forEach(oldestFirst::add);
    return oldestFirst;
  }

  private boolean hasRoomFor(List<NodeShare> shares) {
    return shares.stream()
        .noneMatch(share -> share.cores().stream().anyMatch(core -> has(share.node(), core)));
  }

  private void add(Job job) {
    for (NodeShare share : job.allocation().shares()) {
      share.cores().forEach(coresByNode.computeIfAbsent(share.node(), node -> new BitSet())::set);
      size += share.cores().length();
    }
  }

  boolean has(String node, int core) {
    BitSet cores = coresByNode.get(node);
    return cores != null && cores.get(core);
  }
}
