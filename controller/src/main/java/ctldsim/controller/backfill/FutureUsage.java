package ctldsim.controller.backfill;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.select.FreeCounts;
import ctldsim.controller.select.LeastShare;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How each node will be used at a later time, if no job starts and each runs to its limit. */
final class FutureUsage {
  /** The moment that stands for the present, before any job has ended. */
  static final long PRESENT = Long.MIN_VALUE;

  /** What a node's usage becomes when one of its jobs ends. */
  private record Change(long time, NodeUsage usage) {}

  final NodeTable nodes;
  final EndTimes endTimes;
  private Change[] @Nullable [] changesByNode = new Change[0][];

  /** For each node its {@link FreeCounts} now, and then the time and the counts of each change. */
  private long[] @Nullable [] countsByNode = new long[0][];

  private int[] nodeVersions = new int[0];
  private long[] shared = new long[0];
  private long version;

  FutureUsage(Context context, EndTimes endTimes) {
    this.nodes = context.nodes();
    this.endTimes = endTimes;
    nodes.all().forEach(this::forget);
    nodes.listen(this::forget);
    context
        .jobs()
        .listen(
            (job, change) -> {
              JobStatus before = change.before();
              if (before != null && before.holdsResources() && job.status().holdsResources()) {
                job.allocation().shares().forEach(share -> forget(nodes.get(share.node())));
              }
            });
  }

  private void forget(Node node) {
    int index = node.index();
    if (index >= nodeVersions.length) {
      changesByNode = Arrays.copyOf(changesByNode, nodes.indexLimit());
      countsByNode = Arrays.copyOf(countsByNode, nodes.indexLimit());
      nodeVersions = Arrays.copyOf(nodeVersions, nodes.indexLimit());
      shared = Arrays.copyOf(shared, NodeWords.lengthFor(nodes));
    }
    changesByNode[index] = null;
    countsByNode[index] = null;
    nodeVersions[index]++;
    shared[index / Long.SIZE] &= ~(1L << index);
    shared[index / Long.SIZE] |= node.usage().jobs() > 1 ? 1L << index : 0;
    version++;
  }

  /** Changes whenever the future of any node does. */
  long version() {
    return version + endTimes.version();
  }

  /** Changes whenever the future of this node does, and is never 0. */
  int versionOf(int index) {
    return nodeVersions[index];
  }

  /** The live {@link NodeWords} of the nodes that have several jobs. */
  long[] shared() {
    return shared;
  }

  /** The moment at which the first {@code ended} of the running jobs are gone. */
  long timeAfter(int ended) {
    return ended == 0 ? PRESENT : endTimes.timeAt(ended - 1);
  }

  NodeUsage usageAt(Node node, long time) {
    NodeUsage usage = node.usage();
    if (time != PRESENT) {
      for (Change change : changesOf(node)) {
        if (change.time() > time) {
          break;
        }
        usage = change.usage();
      }
    }
    return usage;
  }

  /** The {@link FreeCounts} of a node at {@code time}. */
  long countsAt(int index, long time) {
    long[] counts = countsByNode[index];
    if (counts == null) {
      counts = workOutCounts(nodes.get(index));
      countsByNode[index] = counts;
    }
    int place = 0;
    while (place + 1 < counts.length && counts[place + 1] <= time) {
      place += 2;
    }
    return counts[place];
  }

  private long[] workOutCounts(Node node) {
    Change[] changes = changesOf(node);
    long[] counts = new long[2 * changes.length + 1];
    counts[0] = FreeCounts.of(node.shape(), node.usage());
    for (int place = 0; place < changes.length; place++) {
      counts[2 * place + 1] = changes[place].time();
      counts[2 * place + 2] = FreeCounts.of(node.shape(), changes[place].usage());
    }
    return counts;
  }

  /** When the last job of a node in use ends. */
  long idleFrom(Node node) {
    long last = PRESENT;
    for (Node.Tenant tenant : node.tenants()) {
      last = Math.max(last, endOf(tenant));
    }
    return last;
  }

  /** When {@code share} is first free on the node. */
  long roomFrom(Node node, LeastShare share) {
    if (share.isFreeOn(node.shape(), node.usage())) {
      return PRESENT;
    }
    for (Change change : changesOf(node)) {
      if (share.isFreeOn(node.shape(), change.usage())) {
        return change.time();
      }
    }
    return Clock.NEVER;
  }

  private Change[] changesOf(Node node) {
    Change[] changes = changesByNode[node.index()];
    if (changes == null) {
      changes = workOutChanges(node);
      changesByNode[node.index()] = changes;
    }
    return changes;
  }

  private static Change[] workOutChanges(Node node) {
    List<Node.Tenant> soonestFirst = new ArrayList<>(node.tenants());
    soonestFirst.sort(Comparator.comparingLong(FutureUsage::endOf));
    Change[] changes = new Change[soonestFirst.size()];
    NodeUsage usage = node.usage();
    for (int place = 0; place < changes.length; place++) {
      Node.Tenant tenant = soonestFirst.get(place);
      usage = usage.minus(tenant.share(), tenant.job().allocation().claim());
      changes[place] = new Change(endOf(tenant), usage);
    }
    return changes;
  }

  private static long endOf(Node.Tenant tenant) {
    return tenant.job().status().endTime();
  }
}
