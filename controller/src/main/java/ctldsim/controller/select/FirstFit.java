package ctldsim.controller.select;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A job of one node takes the first that holds it (scenario select-one-node-first-fit-with-n1). */
final class FirstFit {
  private final Demand demand;
  private final OfferCollector collector;
  private Outstanding outstanding;
  private List<Allotment> chosen = List.of();

  FirstFit(Demand demand, OfferCollector collector) {
    this.demand = demand;
    this.collector = collector;
    this.outstanding = demand.outstanding;
  }

  /** One node of {@code ranks}, which have the best first. */
  Optional<List<Allotment>> choose(List<BitSet> ranks) {
    for (int rank = 0; rank < ranks.size() && chosen.isEmpty(); rank++) {
      collector.usable(ranks.get(rank), demand.outstanding, this::holdsJob);
    }
    return chosen.isEmpty() ? Optional.empty() : Optional.of(chosen);
  }

  private boolean holdsJob(NodeRange range) {
    if (!demand.gres().hasTotals()) {
      return range.offer().cpus() >= demand.neededCpus() && holdsJob(range.first(), range.offer());
    }
    for (int index = range.first(); index < range.end(); index++) {
      if (collector.offerOf(index, outstanding) instanceof Offer offer && holdsJob(index, offer)) {
        return true;
      }
    }
    return false;
  }

  /**
   * The GPUs of a node that falls short still count toward the job's total, so the next is asked
   * for too few (scenario one-node-gpu-total-counts-gpus-of-rejected-nodes).
   */
  private boolean holdsJob(int index, Offer offer) {
    RemainingDemand need = new RemainingDemand(demand, outstanding);
    need.take(new NodeRange(index, 1, offer), offer.cpus());
    if (need.isMet()) {
      chosen = need.chosen();
    } else {
      outstanding = need.outstanding();
    }
    return need.isMet();
  }
}
