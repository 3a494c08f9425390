package ctldsim.controller.backfill;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.MembershipListener;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the nodes will be used at a later time, if no job starts and each runs to its limit. */
final class FutureOccupancy implements MembershipListener {
  // A state is kept after every so many ends, so that none is far from one that is known.
  private static final int LEAST_STRIDE = 32;
  private static final int MOST_STRIDES = 32;

  /** What a node's usage becomes when one of its jobs ends. */
  private record Change(long time, NodeUsage usage) {}

  private final NodeTable nodes;
  private final EndTimes endTimes;
  private Change[] @Nullable [] changesByNode;
  private long[] idleFrom;
  private @Nullable Occupancy[] byEndCount = new Occupancy[0];
  private long version = -1;

  FutureOccupancy(Context context, EndTimes endTimes) {
    this.nodes = context.nodes();
    this.endTimes = endTimes;
    this.changesByNode = new Change[nodes.indexLimit()][];
    this.idleFrom = new long[nodes.indexLimit()];
    nodes.listenToMembership(this);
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

  @Override
  public void added(Node node) {
    if (idleFrom.length < nodes.indexLimit()) {
      changesByNode = Arrays.copyOf(changesByNode, nodes.indexLimit());
      idleFrom = Arrays.copyOf(idleFrom, nodes.indexLimit());
    }
    version = -1;
  }

  @Override
  public void removed(Node node) {
    version = -1;
  }

  private void forget(Node node) {
    changesByNode[node.index()] = null;
    idleFrom[node.index()] = Clock.UNSET;
  }

  /**
   * The state once the first {@code count} running jobs have ended. Jobs that end together count
   * together.
   */
  Occupancy after(int count) {
    if (version != endTimes.version()) {
      version = endTimes.version();
      byEndCount = new Occupancy[endTimes.size() + 1];
      byEndCount[0] = Occupancy.present(nodes);
    }
    int known = count;
    while (byEndCount[known] == null) {
      known--;
    }
    Occupancy state = requireNonNull(byEndCount[known]);
    int stride = Math.max(LEAST_STRIDE, endTimes.size() / MOST_STRIDES);
    while (known < count) {
      int next = Math.min(count, (known / stride + 1) * stride);
      state = advance(state, known, next);
      byEndCount[next] = state;
      known = next;
    }
    return state;
  }

  private Occupancy advance(Occupancy state, int from, int to) {
    BitSet idle = NodeSets.copy(state.idle());
    BitSet freed = NodeSets.copy(state.freed());
    long time = endTimes.get(to - 1).time();
    for (int place = from; place < to; place++) {
      ImmutableIntArray left = endTimes.get(place).nodes();
      for (int each = 0; each < left.length(); each++) {
        int index = left.get(each);
        freed.set(index);
        if (idleFrom(index) <= time) {
          idle.set(index);
        }
      }
    }
    BitSet open = NodeSets.copy(state.open());
    open.or(freed);
    return new Occupancy(Occupancy.Kind.SUPPOSED, idle, open, freed, node -> usageAt(node, time));
  }

  private long idleFrom(int index) {
    if (idleFrom[index] == Clock.UNSET) {
      for (Node.Tenant tenant : nodes.get(index).tenants()) {
        idleFrom[index] = Math.max(idleFrom[index], endOf(tenant));
      }
    }
    return idleFrom[index];
  }

  private NodeUsage usageAt(Node node, long time) {
    Change[] changes = changesByNode[node.index()];
    if (changes == null) {
      changes = changesOf(node);
      changesByNode[node.index()] = changes;
    }
    NodeUsage usage = node.usage();
    for (Change change : changes) {
      if (change.time() > time) {
        break;
      }
      usage = change.usage();
    }
    return usage;
  }

  private static Change[] changesOf(Node node) {
    List<Node.Tenant> soonestFirst = new ArrayList<>(node.tenants());
    soonestFirst.sort(Comparator.comparingLong(FutureOccupancy::endOf));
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
