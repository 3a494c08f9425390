package ctldsim.controller.select;

import ctldsim.controller.node.NodeTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** LLN: the nodes with the highest share of free CPUs go first, and among equals the first. */
final class LeastLoaded implements NodeChooser {
  private final NodeTable nodes;

  LeastLoaded(NodeTable nodes) {
    this.nodes = nodes;
  }

  @Override
  public void choose(RemainingDemand need, RankedOffers offers) {
    offers.forEachRank(need, rank -> takeFrom(new ArrayList<>(rank), need, offers));
  }

  /**
   * The search for the next node ends at one that is as free as the one before. The node that it
   * finds counts with the CPUs of the last that it looked at (scenario
   * lln-takes-cpu-count-of-last-node-examined).
   */
  private void takeFrom(List<NodeRange> left, RemainingDemand need, RankedOffers offers) {
    int lastFreeCpus = -1;
    while (!need.isDone() && !left.isEmpty()) {
      int best = 0;
      int seen = 0;
      while (left.get(best).offer().freeCpus() != lastFreeCpus && seen + 1 < left.size()) {
        seen++;
        best = isFreer(left.get(seen), left.get(best)) ? seen : best;
      }
      NodeRange range = left.get(best);
      Optional<Offer> lastSeen = offers.renewed(left.get(seen), need);
      Offer offer = offers.renewed(range, need).orElse(null);
      if (offer != null) {
        need.take(new NodeRange(range.first(), 1, offer), lastSeen.orElse(offer).cpus());
        lastFreeCpus = offer.freeCpus();
      }
      if (range.count() == 1) {
        left.remove(best);
      } else {
        left.set(best, new NodeRange(range.first() + 1, range.count() - 1, range.offer()));
      }
    }
  }

  private boolean isFreer(NodeRange first, NodeRange second) {
    return first.offer().freeCpus() * nodes.get(second.first()).shape().cpus()
        > second.offer().freeCpus() * nodes.get(first.first()).shape().cpus();
  }
}
