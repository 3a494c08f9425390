package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;
import java.util.List;

/** LLN: the nodes with the highest share of free CPUs go first, and among equals the first. */
final class LeastLoaded {
  private LeastLoaded() {}

  /** Adds nodes of one rank to {@code need}. */
  static void choose(Need need, List<Candidate> rank) {
    Comparator<Candidate> byFreeShare =
        Comparator.comparingDouble(
            node -> -(double) node.offer().cpus() / node.node().shape().cpus());
    for (Candidate node : ImmutableList.sortedCopyOf(byFreeShare, rank)) {
      if (!need.isDone() && need.mayTake(node)) {
        need.take(node);
      }
    }
  }
}
