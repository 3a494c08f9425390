package ctldsim.controller.backfill;

import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.LeastRoom;
import ctldsim.controller.select.LeastShare;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Gives each demand its {@link FutureRoom}. Demands that differ only in their size share one. */
final class RoomCounters {
  // What a FutureRoom keeps, in bytes, and how much they may all keep together.
  private static final long BYTES_PER_NODE = 12;
  private static final long BYTES_PER_RUNNING_JOB = 8;
  private static final long MOST_BYTES_KEPT = 100_000_000;

  private static final int MOST_DEMANDS_KEPT = 20_000;

  /** The least that a job needs, and what counts the room for it. */
  record Counter(LeastRoom least, FutureRoom room) {
    /** Whether {@code candidates} have that once the first {@code ended} running jobs are gone. */
    boolean findsRoom(long[] candidates, int ended) {
      return room.suffices(least, candidates, ended);
    }
  }

  private record Key(BitSet allowed, LeastShare share) {}

  private final NodeTable nodes;
  private final FutureUsage future;
  private final Map<Key, FutureRoom> rooms = new HashMap<>();
  private final Map<Demand, Counter> counters = new HashMap<>();
  private FreedNodes idle;
  private int nodeDescriptions;

  RoomCounters(Context context, EndTimes endTimes) {
    this.nodes = context.nodes();
    this.future = new FutureUsage(context, endTimes);
    this.idle = idleNodes();
    this.nodeDescriptions = nodes.descriptionVersion();
  }

  private FreedNodes idleNodes() {
    long[] all = NodeWords.of(nodes.members(), nodes);
    return new FreedNodes(future, all, /* needsFreeCore= */ true, future::idleFrom);
  }

  /** Changes whenever a node or a running job does. */
  long version() {
    return future.version() + nodes.descriptionVersion();
  }

  /** For a job that {@code preempts}, it counts nodes whatever runs on them. */
  Counter of(Demand demand, boolean preempts) {
    if (nodeDescriptions != nodes.descriptionVersion()
        || counters.size() > MOST_DEMANDS_KEPT
        || rooms.size() * bytesPerRoom() > MOST_BYTES_KEPT) {
      nodeDescriptions = nodes.descriptionVersion();
      idle = idleNodes();
      rooms.clear();
      counters.clear();
    }
    if (preempts) {
      return counterFor(demand, LeastRoom.ofNodesAlone(demand));
    }
    Counter counter = counters.get(demand);
    if (counter == null) {
      counter = counterFor(demand, LeastRoom.of(demand));
      counters.put(demand, counter);
    }
    return counter;
  }

  private long bytesPerRoom() {
    return BYTES_PER_NODE * nodes.indexLimit() + BYTES_PER_RUNNING_JOB * future.endTimes.size();
  }

  private Counter counterFor(Demand demand, LeastRoom least) {
    return new Counter(
        least,
        rooms.computeIfAbsent(
            new Key(demand.allowedNodes(), least.share()),
            key -> new FutureRoom(future, idle, key.allowed(), key.share())));
  }
}
