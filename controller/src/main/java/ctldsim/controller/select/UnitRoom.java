package ctldsim.controller.select;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.controller.topology.UnitIndex;
import java.util.Arrays;
import java.util.List;

/**
 * How many of some nodes each unit of a topology has, how many CPUs they offer, and how light they
 * are.
 */
final class UnitRoom {
  private static final int NO_RANK = Integer.MAX_VALUE;

  private final UnitIndex units;
  final int[] nodes;
  final long[] cpus;

  /** The first rank that has a node there. */
  final int[] lightest;

  /** All the nodes, also those in no unit. */
  int total;

  UnitRoom(UnitIndex units) {
    this.units = units;
    this.nodes = new int[units.size()];
    this.cpus = new long[units.size()];
    this.lightest = new int[units.size()];
    Arrays.fill(lightest, NO_RANK);
  }

  static UnitRoom of(UnitIndex units, Candidates candidates) {
    UnitRoom room = new UnitRoom(units).add(candidates.named());
    for (int rank = 0; rank < candidates.ranks().size(); rank++) {
      room.add(candidates.ranks().get(rank), rank);
    }
    return room;
  }

  @CanIgnoreReturnValue
  UnitRoom add(List<NodeRange> ranges) {
    add(ranges, NO_RANK);
    return this;
  }

  private void add(List<NodeRange> ranges, int rank) {
    for (NodeRange range : ranges) {
      total += range.count();
      for (int unit : units.unitsOf(range.first())) {
        nodes[unit] += range.count();
        cpus[unit] += (long) range.count() * range.offer().cpus();
        lightest[unit] = Math.min(lightest[unit], rank);
      }
    }
  }

  /** The nodes of {@code span} base blocks from {@code first} on, as far as there are any. */
  int nodesFrom(int first, int span) {
    int sum = 0;
    for (int unit = first; unit < Math.min(nodes.length, first + span); unit++) {
      sum += nodes[unit];
    }
    return sum;
  }

  /** Of two sizes, the smaller that holds {@code needed} is better, and else the larger. */
  static int compareFit(int first, int second, int needed) {
    return first >= needed && second >= needed
        ? Integer.compare(first, second)
        : Integer.compare(second, first);
  }
}
