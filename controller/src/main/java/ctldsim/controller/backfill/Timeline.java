package ctldsim.controller.backfill;

import static java.util.Objects.requireNonNull;

import ctldsim.common.kernel.Clock;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Backfill's table of time slots, each with the nodes that no plan has taken. */
final class Timeline {
  /** A slot lasts from its key to the next one. */
  private final NavigableMap<Long, BitSet> unplanned = new TreeMap<>();

  Timeline(long now, BitSet nodes) {
    unplanned.put(now, nodes);
  }

  /**
   * Removes from {@code nodes} those that are planned at any moment from {@code start} to {@code
   * end}.
   */
  void keepUnplanned(BitSet nodes, long start, long end) {
    for (BitSet slot : slotsOf(start, end)) {
      nodes.and(slot);
    }
  }

  private Collection<BitSet> slotsOf(long start, long end) {
    Long first = unplanned.floorKey(start);
    return unplanned.subMap(first == null ? start : first, true, end, true).values();
  }

  /** The first boundary after {@code time} at which one of {@code nodes} becomes unplanned. */
  long nextRelease(BitSet nodes, long time) {
    BitSet before = requireNonNull(unplanned.floorEntry(time)).getValue();
    for (Map.Entry<Long, BitSet> slot : unplanned.tailMap(time, false).entrySet()) {
      BitSet freed = (BitSet) slot.getValue().clone();
      freed.andNot(before);
      if (freed.intersects(nodes)) {
        return slot.getKey();
      }
      before = slot.getValue();
    }
    return Clock.NEVER;
  }

  long nextBoundary(long time) {
    Long next = unplanned.higherKey(time);
    return next == null ? Clock.NEVER : next;
  }

  /** When the first plan on any of {@code nodes} begins. */
  long firstPlanOn(BitSet nodes) {
    for (Map.Entry<Long, BitSet> slot : unplanned.entrySet()) {
      BitSet planned = (BitSet) nodes.clone();
      planned.andNot(slot.getValue());
      if (!planned.isEmpty()) {
        return slot.getKey();
      }
    }
    return Clock.NEVER;
  }

  /** Whether a plan has one of {@code nodes} at or after {@code start} and before {@code end}. */
  boolean collides(BitSet nodes, long start, long end) {
    BitSet free = (BitSet) nodes.clone();
    keepUnplanned(free, start, end - 1);
    return !free.equals(nodes);
  }

  void plan(BitSet nodes, long start, long end) {
    long from = Math.max(start, unplanned.firstKey());
    splitAt(from);
    splitAt(end);
    unplanned.subMap(from, end).values().forEach(slot -> slot.andNot(nodes));
  }

  private void splitAt(long time) {
    BitSet slot = requireNonNull(unplanned.floorEntry(time)).getValue();
    unplanned.putIfAbsent(time, (BitSet) slot.clone());
  }
}
