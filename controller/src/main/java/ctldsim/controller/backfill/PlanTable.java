package ctldsim.controller.backfill;

import com.google.common.primitives.Longs;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.node.SparseNodeSet;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Which nodes the plans of one pass have taken, and when. Sets of nodes are {@link NodeWords}.
 *
 * <p>A plan releases a node at its end, unless another plan takes it at that very moment.
 */
final class PlanTable {
  private static final int FIRST_CAPACITY = 8;

  private final long now;

  // One column for each part of a plan. The plans are in the order of their ends.
  private long[] starts = new long[FIRST_CAPACITY];
  private long[] ends = new long[FIRST_CAPACITY];
  private SparseNodeSet[] taken = new SparseNodeSet[FIRST_CAPACITY];
  private SparseNodeSet[] released = new SparseNodeSet[FIRST_CAPACITY];
  private int size;
  private long firstBoundary = Clock.NEVER;
  private long[] undoneReleases = new long[0];
  private int undoneCount;

  PlanTable(long now) {
    this.now = now;
  }

  /** Takes out of {@code nodes} those that a plan has at any moment from start to end. */
  void removePlanned(long[] nodes, long start, long end) {
    removePlanned(nodes, start, end, Integer.MAX_VALUE);
  }

  /**
   * The same, but it stops once more than {@code spare} nodes are gone.
   *
   * @return {@code start} if it did not stop; else a time before which every later span that is as
   *     long loses too many as well
   */
  @CanIgnoreReturnValue
  long removePlanned(long[] nodes, long start, long end, int spare) {
    int left = spare;
    for (int plan = size - 1; plan >= 0 && ends[plan] > start; plan--) {
      if (starts[plan] <= end) {
        left -= taken[plan].removeFrom(nodes);
        if (left < 0) {
          return ends[plan];
        }
      }
    }
    return start;
  }

  /** The first moment after {@code time} at which one of {@code nodes} is released. */
  long nextRelease(long[] nodes, long time) {
    for (int plan = firstEndingAfter(time); plan < size; plan++) {
      if (released[plan].intersects(nodes)) {
        return ends[plan];
      }
    }
    return Clock.NEVER;
  }

  /** The last moment up to {@code time} at which one of {@code nodes} is released, or else now. */
  long lastRelease(long[] nodes, long time) {
    for (int plan = firstEndingAfter(time) - 1; plan >= 0; plan--) {
      if (released[plan].intersects(nodes)) {
        return ends[plan];
      }
    }
    return now;
  }

  /** The first moment after now at which a plan begins or ends. */
  long firstBoundary() {
    return firstBoundary;
  }

  /** The first start, after {@code time}, of a plan that has one of {@code set}. */
  long nextPlanOn(BitSet set, long time) {
    long[] nodes = set.toLongArray();
    long next = Clock.NEVER;
    for (int plan = firstEndingAfter(time); plan < size; plan++) {
      if (starts[plan] > time && starts[plan] < next && taken[plan].intersects(nodes)) {
        next = starts[plan];
      }
    }
    return next;
  }

  /** Whether a plan has one of {@code set} at or after {@code start} and before {@code end}. */
  boolean collides(BitSet set, long start, long end) {
    long[] nodes = set.toLongArray();
    for (int plan = size - 1; plan >= 0 && ends[plan] > start; plan--) {
      if (starts[plan] < end && taken[plan].intersects(nodes)) {
        return true;
      }
    }
    return false;
  }

  /** Takes {@code nodes}, which must not collide. */
  void plan(SparseNodeSet nodes, long start, long end) {
    takeOverAt(start, nodes);
    int place = firstEndingAfter(end);
    SparseNodeSet atEnd = nodes;
    for (int plan = place; plan < size; plan++) {
      atEnd = starts[plan] == end ? atEnd.without(taken[plan]) : atEnd;
    }
    makeRoomAt(place);
    starts[place] = start;
    ends[place] = end;
    taken[place] = nodes;
    released[place] = atEnd;
    firstBoundary = Math.min(firstBoundary, start > now ? start : end);
  }

  private void takeOverAt(long start, SparseNodeSet nodes) {
    boolean undoes = false;
    for (int plan = firstEndingAfter(start - 1); plan < size && ends[plan] == start; plan++) {
      if (released[plan].intersects(nodes)) {
        released[plan] = released[plan].without(nodes);
        undoes = true;
      }
    }
    if (undoes) {
      undoneReleases = Longs.ensureCapacity(undoneReleases, undoneCount + 1, size);
      undoneReleases[undoneCount++] = start;
    }
  }

  /** How often a plan has begun on nodes that were released just then, and so no longer are. */
  int undoneReleases() {
    return undoneCount;
  }

  /** The moment of one of the {@link #undoneReleases}, counted from the first. */
  long undoneRelease(int number) {
    return undoneReleases[number];
  }

  private void makeRoomAt(int place) {
    if (size == ends.length) {
      starts = Arrays.copyOf(starts, 4 * size);
      ends = Arrays.copyOf(ends, 4 * size);
      taken = Arrays.copyOf(taken, 4 * size);
      released = Arrays.copyOf(released, 4 * size);
    }
    int moved = size++ - place;
    System.arraycopy(starts, place, starts, place + 1, moved);
    System.arraycopy(ends, place, ends, place + 1, moved);
    System.arraycopy(taken, place, taken, place + 1, moved);
    System.arraycopy(released, place, released, place + 1, moved);
  }

  private int firstEndingAfter(long time) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ends[middle] <= time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
