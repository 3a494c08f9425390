package ctldsim.controller.select;

import ctldsim.controller.topology.UnitIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * TopologyParam=Dragonfly. A job stays on one leaf if that holds it: the leaf that it is on
 * already, or else the largest. Otherwise it takes one node of each leaf in turn.
 */
final class DragonflyChooser extends TreeChooser {
  DragonflyChooser(UnitIndex units, Demand demand) {
    super(units, demand);
  }

  /** A count other than 1 means nothing here. */
  @Override
  int mostLeaves() {
    return super.mostLeaves() == 1 ? 1 : Integer.MAX_VALUE;
  }

  @Override
  void takeLastRank(RemainingDemand need, List<NodeRange> rank, UnitRoom room) {
    List<List<NodeRange>> byLeaf = new ArrayList<>();
    IntStream.range(0, units.size()).forEach(unit -> byLeaf.add(new ArrayList<>()));
    rank.forEach(range -> byLeaf.get(units.leafOf(range.first())).add(range));
    int[] touched = leavesOf(takenBy(need)).toArray();
    List<NodeRange> home =
        touched.length == 0
            ? Collections.max(byLeaf, Comparator.comparingInt(NodeRange::nodesOf))
            : byLeaf.get(touched[0]);
    if (touched.length <= 1 && need.isMetBy(home)) {
      home.forEach(need::takeFrom);
    }
    List<List<NodeRange>> left =
        byLeaf.stream()
            .filter(leaf -> !need.isDone() && !isTakenWhole(leaf, need))
            .map(NodeRange::singly)
            .toList();
    int rounds = left.stream().mapToInt(List::size).max().orElse(0);
    for (int round = 0; round < rounds; round++) {
      for (List<NodeRange> leaf : left) {
        if (round < leaf.size()) {
          need.takeFrom(leaf.get(round));
        }
      }
    }
  }

  /** A job with a range of nodes can have emptied its own leaf, and still want more. */
  private static boolean isTakenWhole(List<NodeRange> leaf, RemainingDemand need) {
    return NodeRange.setOf(leaf).intersects(NodeRange.setOf(takenBy(need)));
  }
}
