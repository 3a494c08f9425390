package ctldsim.controller.backfill;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.node.NodeSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Backfill's table of time slots, each with the nodes that no plan has taken. */
final class Timeline {
  /**
   * It lasts until the next begins. {@code released} are the nodes that the slot before it lacks.
   */
  private record Slot(long begin, BitSet unplanned, BitSet released) {}

  private final List<Slot> slots = new ArrayList<>();

  Timeline(long now, BitSet nodes) {
    slots.add(new Slot(now, nodes, new BitSet()));
  }

  private int slotAt(long time) {
    int low = 0;
    int high = slots.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (slots.get(middle).begin <= time) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private long endOf(int slot) {
    return slot + 1 < slots.size() ? slots.get(slot + 1).begin : Clock.NEVER;
  }

  /**
   * Removes from {@code nodes} those that are planned at any moment from {@code start} to {@code
   * end}. It gives up once fewer than {@code needed} are left.
   *
   * @return {@code start} if enough are left; else a time before which no later start has enough
   *     either
   */
  long keepUnplanned(BitSet nodes, long start, long end, int needed) {
    int first = slotAt(start);
    int last = slotAt(end);
    for (int slot = last; slot >= first; slot--) {
      // Going back in time, only the nodes that were released at the boundary drop out.
      if (slot == last) {
        nodes.and(slots.get(slot).unplanned);
      } else if (nodes.intersects(slots.get(slot + 1).released)) {
        nodes.andNot(slots.get(slot + 1).released);
      } else {
        continue;
      }
      if (needed == 1 ? nodes.isEmpty() : nodes.cardinality() < needed) {
        return endOf(slot);
      }
    }
    return start;
  }

  /** The first boundary after {@code time} at which one of {@code nodes} becomes unplanned. */
  long nextRelease(BitSet nodes, long time) {
    for (int slot = slotAt(time) + 1; slot < slots.size(); slot++) {
      if (slots.get(slot).released.intersects(nodes)) {
        return slots.get(slot).begin;
      }
    }
    return Clock.NEVER;
  }

  long nextBoundary(long time) {
    return endOf(slotAt(time));
  }

  /** The first boundary after {@code time} at which a plan has one of {@code nodes}. */
  long nextPlanOn(BitSet nodes, long time) {
    for (int slot = slotAt(time) + 1; slot < slots.size(); slot++) {
      if (!NodeSets.without(nodes, slots.get(slot).unplanned).isEmpty()) {
        return slots.get(slot).begin;
      }
    }
    return Clock.NEVER;
  }

  /** Whether a plan has one of {@code nodes} at or after {@code start} and before {@code end}. */
  boolean collides(BitSet nodes, long start, long end) {
    int last = slotAt(end - 1);
    for (int slot = slotAt(start) + 1; slot <= last; slot++) {
      if (nodes.intersects(slots.get(slot).released)) {
        return true;
      }
    }
    return !NodeSets.without(nodes, slots.get(last).unplanned).isEmpty();
  }

  /** Takes {@code nodes}, which must not collide. */
  void plan(BitSet nodes, long start, long end) {
    int first = splitAt(Math.max(start, slots.get(0).begin));
    int after = splitAt(end);
    for (int slot = first; slot < after; slot++) {
      slots.get(slot).unplanned.andNot(nodes);
    }
    slots.get(first).released.andNot(nodes);
    slots.get(after).released.or(NodeSets.both(nodes, slots.get(after).unplanned));
  }

  private int splitAt(long time) {
    int slot = slotAt(time);
    if (slots.get(slot).begin == time) {
      return slot;
    }
    slots.add(slot + 1, new Slot(time, NodeSets.copy(slots.get(slot).unplanned), new BitSet()));
    return slot + 1;
  }
}
