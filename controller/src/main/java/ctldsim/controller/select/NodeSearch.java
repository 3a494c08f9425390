package ctldsim.controller.select;

import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.SparseNodeSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The search for the nodes of one job: its tries, each with the named nodes first. */
final class NodeSearch {
  private final NodeSelector selector;
  private final Demand demand;
  private final OfferCollector collector;

  private BitSet namedNodes;

  NodeSearch(NodeSelector selector, Demand demand, OfferCollector collector) {
    this.selector = selector;
    this.demand = demand;
    this.collector = collector;
    this.namedNodes = demand.required;
  }

  /**
   * The nodes of {@code pool} and {@code within} that the job would get, in the order of their
   * choice.
   */
  Optional<List<Allotment>> choose(BitSet pool, BitSet within) {
    BitSet promising = collector.promising(pool, within);
    if (demand.fewestNodes() == 1
        ? promising.isEmpty()
        : promising.cardinality() < demand.fewestNodes()) {
      return Optional.empty();
    }
    if (selector.byWords != null && WordSearch.serves(demand, collector.chooser)) {
      SparseNodeSet candidates = SparseNodeSet.of(promising.toLongArray());
      long[] idle = collector.occupancy().idle().toLongArray();
      WordSearch.FirstTry first = selector.byWords.choose(demand, collector, candidates, idle);
      if (first.isFinal()) {
        return first.chosen().isEmpty() ? Optional.empty() : Optional.of(first.chosen());
      }
    }
    Optional<List<Allotment>> chosen = Optional.empty();
    for (int place = 0; place < demand.modes.size() && chosen.isEmpty(); place++) {
      collector.begin(demand.modes.get(place));
      chosen = demand.takesFirstFit() ? chooseOne(promising) : chooseSeveral(promising);
    }
    return chosen;
  }

  private Optional<List<Allotment>> chooseOne(BitSet promising) {
    BitSet pool = namedNodes.isEmpty() ? promising : NodeSets.both(promising, namedNodes);
    List<BitSet> ranks = demand.reserved.reorder(selector.ranks.of(pool));
    if (collector.isTrial() && demand.gres().hasTotals()) {
      // Slurm's test of whether a job can ever run inherits the ranks by GPUs of a failed attempt.
      ranks =
          new RankedOffers(selector.nodes, demand, collector, ranks)
              .allRanks().stream().map(NodeRange::setOf).toList();
    }
    return new FirstFit(demand, collector).choose(ranks);
  }

  private Optional<List<Allotment>> chooseSeveral(BitSet promising) {
    namedNodes = demand.required;
    for (Constraint.Quota quota : demand.quotas) {
      if (!nameNodesFor(quota, promising)) {
        return Optional.empty();
      }
    }
    BitSet others = promising;
    if (!namedNodes.isEmpty()) {
      if (NodeSets.both(namedNodes, promising).cardinality() < namedNodes.cardinality()
          || namedNodes.cardinality() > demand.maxNodes()) {
        return Optional.empty();
      }
      others = NodeSets.without(promising, namedNodes);
    }
    RankedOffers offers =
        new RankedOffers(
            selector.nodes, demand, collector, demand.reserved.reorder(selector.ranks.of(others)));
    Optional<List<Allotment>> chosen = chooseFrom(offers);
    return chosen.isEmpty()
            && !collector.chooser.retriesItself()
            && collector.mode() == PlacementMode.PLAIN
            && offers.named().size() == namedNodes.cardinality()
        ? retryWithoutSmallNodes(offers)
        : chosen;
  }

  /**
   * The nodes for {@code feature*count} are chosen first, and then count as named (scenario
   * select-feature-counts).
   */
  private boolean nameNodesFor(Constraint.Quota quota, BitSet pool) {
    BitSet having = NodeSets.without(NodeSets.both(quota.nodes(), pool), namedNodes);
    RemainingDemand need =
        new RemainingDemand(
            quota.count() - NodeSets.both(quota.nodes(), demand.required).cardinality());
    List<List<NodeRange>> ranks =
        selector.ranks.of(having).stream()
            .map(rank -> collector.usable(rank, demand.outstanding, range -> false))
            .toList();
    NodeRuns.choose(need, ranks, rank -> new BitSet(), /* contiguous= */ false);
    namedNodes = NodeSets.copy(namedNodes);
    need.chosen().forEach(taken -> namedNodes.set(taken.range().first(), taken.range().end()));
    return need.isMet();
  }

  private Optional<List<Allotment>> chooseFrom(RankedOffers offers) {
    RemainingDemand need = new RemainingDemand(demand);
    if (namedNodes.isEmpty() || takeNamed(need, offers)) {
      collector.chooser.choose(need, offers);
      if (need.isMet()) {
        return Optional.of(need.chosen());
      }
    }
    if (collector.keepsCuts()) {
      need.touched().forEach(offers::keepCut);
    }
    return Optional.empty();
  }

  private boolean takeNamed(RemainingDemand need, RankedOffers offers) {
    List<NodeRange> named = new ArrayList<>();
    boolean leftToChooser = collector.chooser.takesNamedNodesItself();
    for (int index : namedNodes.stream().toArray()) {
      if (!(collector.offerOf(index, need.outstanding()) instanceof Offer offer)) {
        return false;
      }
      NodeRange node = new NodeRange(index, 1, offer);
      named.add(node);
      if (!leftToChooser) {
        need.take(node, offer.cpus());
      }
    }
    offers.follow(named, need.outstanding());
    return leftToChooser || need.chosen().size() == named.size();
  }

  /** Small nodes can use up a job's allowance of nodes, so they are dropped, the smallest first. */
  private Optional<List<Allotment>> retryWithoutSmallNodes(RankedOffers offers) {
    RemainingDemand need = new RemainingDemand(demand);
    offers.named().forEach(need::count);
    List<NodeRange> all = new ArrayList<>();
    offers.allRanks().forEach(all::addAll);
    if (!need.isMetBy(all)) {
      return Optional.empty();
    }
    List<NodeRange> bySize = NodeRange.singly(all);
    bySize.sort(
        Comparator.<NodeRange>comparingLong(node -> node.offer().size())
            .thenComparingInt(NodeRange::first));
    int allowance = Math.min(bySize.size(), demand.maxNodes() - offers.named().size());
    if (!need.isMetBy(bySize.subList(bySize.size() - allowance, bySize.size()))) {
      return Optional.empty();
    }
    for (NodeRange smallest : bySize) {
      offers.drop(smallest.first());
      Optional<List<Allotment>> chosen = chooseFrom(offers);
      if (chosen.isPresent()) {
        return chosen;
      }
    }
    return Optional.empty();
  }
}
