package ctldsim.controller.select;

import ctldsim.controller.node.NodeSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One attempt to find nodes for one job: the named ones first, then rank by rank. */
final class NodeSearch {
  private final NodeSelector selector;
  private final Demand demand;
  private final OfferCollector collector;

  private BitSet namedNodes;
  private List<NodeRange> named = List.of();

  NodeSearch(NodeSelector selector, Demand demand, OfferCollector collector) {
    this.selector = selector;
    this.demand = demand;
    this.collector = collector;
    this.namedNodes = demand.required;
  }

  /** The nodes of {@code pool} that the job would get, in the order of their choice. */
  Optional<List<NodeRange>> choose(BitSet pool) {
    BitSet others = collector.promising(pool);
    if (others.cardinality() < demand.fewestNodes()) {
      return Optional.empty();
    }
    for (Constraint.Quota quota : demand.quotas) {
      if (!nameNodesFor(quota, others)) {
        return Optional.empty();
      }
    }
    if (!namedNodes.isEmpty()) {
      named = NodeRange.singly(collector.usable(NodeSets.both(namedNodes, others), range -> false));
      if (named.size() < namedNodes.cardinality() || named.size() > demand.maxNodes()) {
        return Optional.empty();
      }
      others.andNot(namedNodes);
    }
    RankedOffers offers =
        new RankedOffers(selector.nodes, demand, collector, named, selector.ranks.of(others));
    Optional<List<NodeRange>> chosen = chooseFrom(offers);
    return chosen.isEmpty()
            && collector.mode != PlacementMode.ALIGNED
            && collector.chooser.retriesWithoutSmallNodes()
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
            .map(rank -> collector.usable(rank, range -> false))
            .toList();
    NodeRuns.choose(need, ranks, rank -> new BitSet(), /* contiguous= */ false);
    namedNodes = NodeSets.copy(namedNodes);
    need.chosen().forEach(range -> namedNodes.set(range.first(), range.end()));
    return need.isMet();
  }

  private Optional<List<NodeRange>> chooseFrom(RankedOffers offers) {
    RemainingDemand need = new RemainingDemand(demand, named);
    collector.chooser.choose(need, offers);
    return need.isMet() ? Optional.of(need.chosen()) : Optional.empty();
  }

  /** Small nodes can use up a job's allowance of nodes, so they are dropped, the smallest first. */
  private Optional<List<NodeRange>> retryWithoutSmallNodes(RankedOffers offers) {
    RemainingDemand need = new RemainingDemand(demand, named);
    List<NodeRange> all = new ArrayList<>();
    offers.allRanks().forEach(all::addAll);
    if (!need.isMetBy(all)) {
      return Optional.empty();
    }
    offers.splitIntoSingleNodes();
    List<NodeRange> bySize = NodeRange.singly(all);
    bySize.sort(
        Comparator.<NodeRange>comparingLong(node -> node.offer().size())
            .thenComparingInt(NodeRange::first));
    int allowance = Math.min(bySize.size(), demand.maxNodes() - named.size());
    if (!need.isMetBy(bySize.subList(bySize.size() - allowance, bySize.size()))) {
      return Optional.empty();
    }
    for (NodeRange smallest : bySize) {
      offers.drop(smallest);
      Optional<List<NodeRange>> chosen = chooseFrom(offers);
      if (chosen.isPresent()) {
        return chosen;
      }
    }
    return Optional.empty();
  }
}
