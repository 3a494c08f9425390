package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.node.NodeTable;
import java.util.Comparator;
import java.util.List;

/** LLN: the nodes with the highest share of free CPUs go first, and among equals the first. */
final class LeastLoaded implements NodeChooser {
  private final Comparator<NodeRange> byFreeShare;

  LeastLoaded(NodeTable nodes) {
    this.byFreeShare =
        Comparator.comparingDouble(
            range -> -(double) range.offer().freeCpus() / nodes.get(range.first()).shape().cpus());
  }

  @Override
  public void choose(RemainingDemand need, RankedOffers offers) {
    offers.forEachRank(need, rank -> takeFrom(rank, need));
  }

  private void takeFrom(List<NodeRange> rank, RemainingDemand need) {
    for (NodeRange range : ImmutableList.sortedCopyOf(byFreeShare, rank)) {
      if (!need.isDone()) {
        need.takeFrom(range);
      }
    }
  }
}
