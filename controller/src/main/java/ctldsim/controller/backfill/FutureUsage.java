package ctldsim.controller.backfill;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.node.NodeWords;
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

  // The columns of lastCounts.
  private static final int COUNTS = 0;
  private static final int FROM = 1;
  private static final int UNTIL = 2;
  private static final int COLUMNS = 3;

  /** What a node's usage becomes when one of its jobs ends. */
  private record Change(long time, NodeUsage usage, long counts) {}

  final NodeTable nodes;
  final EndTimes endTimes;
  private Change[] @Nullable [] changesByNode = new Change[0][];

  /** For each node the {@link FreeCounts} last asked for, and from when until when they hold. */
  private long[] lastCounts = new long[0];

  private int[] nodeVersions = new int[0];
  private long[] shared = new long[0];
  private long version;

  FutureUsage(Context context, EndTimes endTimes) {
    this.nodes = context.nodes();
    this.endTimes = endTimes;
    nodes.all().forEach(this::forget);
    nodes.listeners().onChange(this::forget);
    context
        .jobs()
        .listen(
            JobListener.Scope.RUNS,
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
      lastCounts = Arrays.copyOf(lastCounts, COLUMNS * nodes.indexLimit());
      nodeVersions = Arrays.copyOf(nodeVersions, nodes.indexLimit());
      shared = Arrays.copyOf(shared, NodeWords.lengthFor(nodes));
    }
    changesByNode[index] = null;
    lastCounts[COLUMNS * index + UNTIL] = PRESENT;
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
    int row = COLUMNS * index;
    if (time < lastCounts[row + FROM] || time >= lastCounts[row + UNTIL]) {
      lookUpCounts(nodes.get(index), time, row);
    }
    return lastCounts[row + COUNTS];
  }

  private void lookUpCounts(Node node, long time, int row) {
    Change[] changes = changesOf(node);
    int past = 0;
    while (past < changes.length && changes[past].time() <= time) {
      past++;
    }
    lastCounts[row + COUNTS] =
        past == 0 ? FreeCounts.of(node.shape(), node.usage()) : changes[past - 1].counts();
    lastCounts[row + FROM] = past == 0 ? PRESENT : changes[past - 1].time();
    lastCounts[row + UNTIL] = past == changes.length ? Long.MAX_VALUE : changes[past].time();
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
      changes[place] = new Change(endOf(tenant), usage, FreeCounts.of(node.shape(), usage));
    }
    return changes;
  }

  private static long endOf(Node.Tenant tenant) {
    return tenant.job().status().endTime();
  }
}
