package ctldsim.controller.backfill;

import com.google.common.primitives.Longs;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.node.SparseNodeSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Which nodes the plans of one pass have taken, and when. Sets of nodes are {@link NodeWords}.
 *
 * <p>A row says which nodes of one word are taken from a start to an end, so a small plan costs
 * little on a large cluster. The rows are in the order of their ends. A node is released at the end
 * of its row, unless another plan takes it at that very moment.
 */
final class PlanTable {
  // The rows lie one after another in one array, each with these five numbers.
  private static final int START = 0;
  private static final int END = 1;
  private static final int PLACE = 2;
  private static final int TAKEN = 3;
  private static final int RELEASED = 4;
  private static final int ROW = 5;

  private record Taking(SparseNodeSet nodes, long start, long end) {}

  private final long now;

  /** The plans again, whole and in the order of their making. */
  private final List<Taking> plans = new ArrayList<>();

  /** While a plan is being entered, those of its nodes that have no row yet. */
  private final long[] unplaced;

  private long[] rows = new long[0];

  /** Where the next row would begin. */
  private int length;

  private long firstBoundary = Clock.NEVER;
  private long latestStart = Long.MIN_VALUE;
  private long[] undoneReleases = new long[0];
  private int undoneCount;

  PlanTable(long now, NodeTable nodes) {
    this.now = now;
    this.unplaced = new long[NodeWords.lengthFor(nodes)];
  }

  /**
   * Takes out of {@code nodes} those that a plan has at any moment from start to end, but stops
   * once more than {@code spare} are gone.
   *
   * @return {@code start} if it did not stop; else a time before which every later span that is as
   *     long loses too many as well
   */
  @CanIgnoreReturnValue
  long removePlanned(long[] nodes, long start, long end, int spare) {
    int left = spare;
    for (int row = length - ROW; row >= 0 && rows[row + END] > start; row -= ROW) {
      int place = (int) rows[row + PLACE];
      long gone = nodes[place] & rows[row + TAKEN] & allOnesIfAtMost(rows[row + START], end);
      nodes[place] ^= gone;
      left -= Long.bitCount(gone);
      if (left < 0) {
        return rows[row + END];
      }
    }
    return start;
  }

  /** The same without stopping, where that has been done for the first {@code known} plans. */
  void removeNewerPlans(long[] nodes, long start, long end, int known) {
    for (int number = known; number < plans.size(); number++) {
      Taking plan = plans.get(number);
      if (plan.end > start && plan.start <= end) {
        plan.nodes.removeFrom(nodes);
      }
    }
  }

  /** A comparison without a branch, which the processor would guess wrong for every other row. */
  private static long allOnesIfAtMost(long time, long limit) {
    return ~((limit - time) >> (Long.SIZE - 1));
  }

  /** Whether a plan has one of {@code nodes} at or after {@code start} and before {@code end}. */
  boolean collides(long[] nodes, long start, long end) {
    for (int row = length - ROW; row >= 0 && rows[row + END] > start; row -= ROW) {
      if ((common(row, TAKEN, nodes) & allOnesIfAtMost(rows[row + START], end - 1)) != 0) {
        return true;
      }
    }
    return false;
  }

  private long common(int row, int column, long[] nodes) {
    return rows[row + column] & nodes[(int) rows[row + PLACE]];
  }

  /** The first moment after {@code time} at which one of {@code nodes} is released. */
  long nextRelease(long[] nodes, long time) {
    for (int row = firstEndingAfter(time); row < length; row += ROW) {
      if (common(row, RELEASED, nodes) != 0) {
        return rows[row + END];
      }
    }
    return Clock.NEVER;
  }

  /** The last moment up to {@code time} at which one of {@code nodes} is released, or else 0. */
  long lastRelease(long[] nodes, long time) {
    for (int row = firstEndingAfter(time) - ROW; row >= 0; row -= ROW) {
      if (common(row, RELEASED, nodes) != 0) {
        return rows[row + END];
      }
    }
    return 0;
  }

  /** The first moment after now at which a plan begins or ends. */
  long firstBoundary() {
    return firstBoundary;
  }

  /** How many plans have been made. */
  int size() {
    return plans.size();
  }

  /** No plan begins later than this. */
  long latestStart() {
    return latestStart;
  }

  /** The first start, after {@code time}, of a plan that has one of {@code nodes}. */
  long nextPlanOn(long[] nodes, long time) {
    long next = Clock.NEVER;
    for (int row = length - ROW; row >= 0 && rows[row + END] > time; row -= ROW) {
      if (common(row, TAKEN, nodes) != 0 && rows[row + START] > time) {
        next = Math.min(next, rows[row + START]);
      }
    }
    return next;
  }

  /** Takes {@code nodes}, which must not collide. */
  void plan(SparseNodeSet nodes, long start, long end) {
    firstBoundary = Math.min(firstBoundary, start > now ? start : end);
    latestStart = Math.max(latestStart, start);
    plans.add(new Taking(nodes, start, end));
    for (int index = 0; index < nodes.wordCount(); index++) {
      unplaced[nodes.placeOf(index)] = nodes.word(index);
    }
    takeOverAt(start);
    int after = firstEndingAfter(end);
    int first = after;
    int missingRows = nodes.wordCount();
    for (; first > 0 && rows[first - ROW + END] == end; first -= ROW) {
      missingRows -= addToRow(first - ROW, start) ? 1 : 0;
    }
    insertRows(after, missingRows, nodes, start, end);
    if (end <= latestStart) {
      keepUnreleased(first, after + missingRows * ROW, end);
    }
  }

  private void takeOverAt(long start) {
    long undone = 0;
    for (int row = firstEndingAfter(start - 1);
        row < length && rows[row + END] == start;
        row += ROW) {
      undone |= common(row, RELEASED, unplaced);
      rows[row + RELEASED] ^= common(row, RELEASED, unplaced);
    }
    if (undone != 0) {
      undoneReleases = Longs.ensureCapacity(undoneReleases, undoneCount + 1, undoneCount + 8);
      undoneReleases[undoneCount++] = start;
    }
  }

  /** Moves nodes into a row that has their end, if it also has their start and their word. */
  private boolean addToRow(int row, long start) {
    int place = (int) rows[row + PLACE];
    if (rows[row + START] != start || unplaced[place] == 0) {
      return false;
    }
    rows[row + TAKEN] |= unplaced[place];
    rows[row + RELEASED] |= unplaced[place];
    unplaced[place] = 0;
    return true;
  }

  private void insertRows(int first, int count, SparseNodeSet nodes, long start, long end) {
    if (length + count * ROW > rows.length) {
      rows = Arrays.copyOf(rows, 3 * (length + count * ROW) + 16 * ROW);
    }
    System.arraycopy(rows, first, rows, first + count * ROW, length - first);
    length += count * ROW;
    for (int index = 0, row = first; index < nodes.wordCount(); index++) {
      int place = nodes.placeOf(index);
      if (unplaced[place] != 0) {
        rows[row + START] = start;
        rows[row + END] = end;
        rows[row + PLACE] = place;
        rows[row + TAKEN] = unplaced[place];
        rows[row + RELEASED] = unplaced[place];
        unplaced[place] = 0;
        row += ROW;
      }
    }
  }

  /** The rows from {@code first} up to {@code after} release no node that is taken at their end. */
  private void keepUnreleased(int first, int after, long end) {
    for (int later = after; later < length; later += ROW) {
      for (int row = first; rows[later + START] == end && row < after; row += ROW) {
        rows[row + RELEASED] &=
            rows[row + PLACE] == rows[later + PLACE] ? ~rows[later + TAKEN] : -1;
      }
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

  private int firstEndingAfter(long time) {
    int low = 0;
    int high = length / ROW;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (rows[middle * ROW + END] <= time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low * ROW;
  }
}
