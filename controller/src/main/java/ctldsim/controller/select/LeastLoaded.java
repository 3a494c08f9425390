package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.node.NodeTable;
import java.util.Comparator;
import java.util.List;

/** LLN: the nodes with the highest share of free CPUs go first, and among equals the first. */
final class LeastLoaded {
  private LeastLoaded() {}

  /** Adds nodes of one rank to {@code need}. */
  static void choose(RemainingDemand need, List<NodeRange> rank, NodeTable nodes) {
    Comparator<NodeRange> byFreeShare =
        Comparator.comparingDouble(
            stretch ->
                -(double) stretch.offer().freeCpus() / nodes.get(stretch.first()).shape().cpus());
    for (NodeRange stretch : ImmutableList.sortedCopyOf(byFreeShare, rank)) {
      if (!need.isDone()) {
        need.takeFrom(stretch);
      }
    }
  }
}
