package ctldsim.controller.backfill;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.MembershipListener;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the nodes will be used at a later time, if no job starts and each runs to its limit. */
final class FutureOccupancy implements MembershipListener {
  // A state is kept after every so many ends, so that none is far from one that is known.
  private static final int LEAST_STRIDE = 32;
  private static final int MOST_STRIDES = 32;

  /** What a node's usage becomes when one of its jobs ends. */
  private record Change(long time, NodeUsage usage) {}

  private record Question(int count, int cpus) {}

  private final Map<Question, Occupancy> narrowed = new HashMap<>();

  /** By a number of CPUs, from when each node has so many free; {@code Clock.UNSET} until asked. */
  private final Map<Integer, long[]> roomFrom = new HashMap<>();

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
    roomFrom.clear();
    version = -1;
  }

  @Override
  public void removed(Node node) {
    version = -1;
  }

  private void forget(Node node) {
    changesByNode[node.index()] = null;
    idleFrom[node.index()] = Clock.UNSET;
    for (long[] moments : roomFrom.values()) {
      moments[node.index()] = Clock.UNSET;
    }
  }

  /**
   * The state once the first {@code count} running jobs have ended. Jobs that end together count
   * together.
   */
  private Occupancy after(int count) {
    if (version != endTimes.version()) {
      version = endTimes.version();
      narrowed.clear();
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

  /**
   * The same, where a node in use is open only if it has so many free {@code cpus}. On a crowded
   * cluster most have fewer than a job needs, and asking each for its offer would cost far more.
   */
  Occupancy after(int count, int cpus) {
    Occupancy state = after(count);
    return count == 0 || cpus <= 1
        ? state
        : narrowed.computeIfAbsent(
            new Question(count, cpus),
            unused -> narrow(state, endTimes.get(count - 1).time(), cpus));
  }

  private Occupancy narrow(Occupancy state, long time, int cpus) {
    BitSet inUse = NodeSets.without(state.open(), state.idle());
    if (inUse.isEmpty()) {
      return state;
    }
    long[] moments = roomFrom.computeIfAbsent(cpus, unused -> new long[nodes.indexLimit()]);
    BitSet open = NodeSets.copy(state.idle());
    for (int index = inUse.nextSetBit(0); index >= 0; index = inUse.nextSetBit(index + 1)) {
      if (moments[index] == Clock.UNSET) {
        moments[index] = firstRoom(nodes.get(index), cpus);
      }
      if (moments[index] <= time) {
        open.set(index);
      }
    }
    return new Occupancy(state.kind(), state.idle(), open, state.freed(), state.usage());
  }

  private long firstRoom(Node node, int cpus) {
    if (node.freeCpus() >= cpus) {
      return Long.MIN_VALUE;
    }
    NodeShape shape = node.shape();
    for (Change change : knownChangesOf(node)) {
      if ((shape.cores() - change.usage().busyCores()) * shape.cpusPerCore() >= cpus) {
        return change.time();
      }
    }
    return Clock.NEVER;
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

  private Change[] knownChangesOf(Node node) {
    Change[] changes = changesByNode[node.index()];
    if (changes == null) {
      changes = changesOf(node);
      changesByNode[node.index()] = changes;
    }
    return changes;
  }

  private NodeUsage usageAt(Node node, long time) {
    NodeUsage usage = node.usage();
    for (Change change : knownChangesOf(node)) {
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
