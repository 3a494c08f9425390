package ctldsim.controller.backfill;

import com.google.common.primitives.Longs;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.node.NodeSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Backfill's table of time slots, each with the nodes that plans have taken. */
final class TimeSlotTable {
  /**
   * It lasts until the next begins. {@code released} are taken in the slot before it, but not in
   * it.
   */
  private record Slot(BitSet taken, BitSet released) {}

  private final BitSet available;
  private final List<Slot> slots = new ArrayList<>();
  private long[] begins = new long[16];

  TimeSlotTable(long now, BitSet available) {
    this.available = available;
    begins[0] = now;
    slots.add(new Slot(new BitSet(), new BitSet()));
  }

  private int slotAt(long time) {
    int place = Arrays.binarySearch(begins, 0, slots.size(), time);
    return place >= 0 ? place : Math.max(0, -place - 2);
  }

  private long endOf(int slot) {
    return slot + 1 < slots.size() ? begins[slot + 1] : Clock.NEVER;
  }

  /** Those of {@code nodes} that no plan has at any moment from {@code start} to {@code end}. */
  BitSet unplanned(BitSet nodes, long start, long end) {
    int first = slotAt(start);
    int last = slotAt(end);
    BitSet left = unplannedIn(last, nodes);
    // Going back in time, only the nodes that were released at a boundary drop out.
    for (int slot = last; slot > first && !left.isEmpty(); slot--) {
      left.andNot(slots.get(slot).released);
    }
    return left;
  }

  /** Answers for {@code nodes} until the next plan is made. */
  Scan scan(BitSet nodes) {
    return new Scan(nodes);
  }

  /**
   * Gives the same as {@link TimeSlotTable#unplanned} for spans that move forward. They overlap for
   * the most part, so a span is split at a pivot, and what is known of either side is kept.
   */
  final class Scan {
    private final BitSet nodes;

    /** At place n, the nodes that are unplanned from n slots before the pivot up to it. */
    private final List<BitSet> upToPivot = new ArrayList<>();

    private final BitSet takenAfterPivot = new BitSet();
    private int pivot = -1;
    private int last;

    private Scan(BitSet nodes) {
      this.nodes = nodes;
    }

    BitSet unplanned(long start, long end) {
      int first = slotAt(start);
      if (first > pivot) {
        pivotAt(slotAt(end), first);
      }
      while (last + 1 < slots.size() && begins[last + 1] <= end) {
        takenAfterPivot.or(slots.get(++last).taken);
      }
      return NodeSets.without(upToPivot.get(pivot - first), takenAfterPivot);
    }

    private void pivotAt(int slot, int first) {
      pivot = slot;
      last = slot;
      takenAfterPivot.clear();
      upToPivot.clear();
      BitSet left = unplannedIn(pivot, nodes);
      upToPivot.add(left);
      for (int later = pivot; later > first; later--) {
        BitSet released = slots.get(later).released;
        left = left.intersects(released) ? NodeSets.without(left, released) : left;
        upToPivot.add(left);
      }
    }
  }

  private BitSet unplannedIn(int slot, BitSet nodes) {
    BitSet left = NodeSets.both(nodes, available);
    left.andNot(slots.get(slot).taken);
    return left;
  }

  /**
   * If fewer than {@code needed} of {@code nodes} are {@link #unplanned} in this span, a time
   * before which no later start has enough either. Otherwise {@code start}.
   */
  long tooFewUntil(BitSet nodes, long start, long end, int needed) {
    int slot = slotAt(end);
    BitSet left = unplannedIn(slot, nodes);
    while (needed == 1 ? !left.isEmpty() : left.cardinality() >= needed) {
      if (begins[slot] <= start) {
        return start;
      }
      left.andNot(slots.get(slot--).released);
    }
    return endOf(slot);
  }

  /** The first boundary after {@code time} at which one of {@code nodes} becomes unplanned. */
  long nextRelease(BitSet nodes, long time) {
    for (int slot = slotAt(time) + 1; slot < slots.size(); slot++) {
      if (slots.get(slot).released.intersects(nodes)) {
        return begins[slot];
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
      if (nodes.intersects(slots.get(slot).taken)) {
        return begins[slot];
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
    return nodes.intersects(slots.get(last).taken);
  }

  /** Takes {@code nodes}, which must not collide. */
  void plan(BitSet nodes, long start, long end) {
    int first = splitAt(Math.max(start, begins[0]));
    int after = splitAt(end);
    for (int slot = first; slot < after; slot++) {
      slots.get(slot).taken.or(nodes);
    }
    slots.get(first).released.andNot(nodes);
    slots.get(after).released.or(NodeSets.without(nodes, slots.get(after).taken));
  }

  private int splitAt(long time) {
    int slot = slotAt(time);
    if (begins[slot] == time) {
      return slot;
    }
    begins = Longs.ensureCapacity(begins, slots.size() + 1, slots.size());
    System.arraycopy(begins, slot + 1, begins, slot + 2, slots.size() - slot - 1);
    begins[slot + 1] = time;
    slots.add(slot + 1, new Slot(NodeSets.copy(slots.get(slot).taken), new BitSet()));
    return slot + 1;
  }
}
