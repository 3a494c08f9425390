package ctldsim.controller.select;

import com.google.common.collect.Iterables;
import ctldsim.controller.node.NodeSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One attempt to find nodes for one job: the named ones first, then rank by rank. */
final class NodeSearch {
  private final NodeSelector selector;
  private final Demand demand;
  private final OfferCollector survey;
  private final List<List<NodeRange>> surveyed = new ArrayList<>(1);
  private Iterator<BitSet> unsurveyed = Collections.emptyIterator();
  private BitSet namedNodes;
  private List<NodeRange> named = List.of();

  NodeSearch(NodeSelector selector, Demand demand, OfferCollector survey) {
    this.selector = selector;
    this.demand = demand;
    this.survey = survey;
    this.namedNodes = demand.required;
  }

  /** The nodes of {@code pool} that the job would get, in the order of their choice. */
  Optional<List<NodeRange>> choose(BitSet pool) {
    BitSet others = survey.promising(pool);
    if (others.cardinality() < demand.fewestNodes()) {
      return Optional.empty();
    }
    for (Constraint.Quota quota : demand.quotas) {
      if (!nameNodesFor(quota, others)) {
        return Optional.empty();
      }
    }
    if (!namedNodes.isEmpty()) {
      named = NodeRange.singly(survey.usable(NodeSets.both(namedNodes, others), stretch -> false));
      if (named.size() < namedNodes.cardinality() || named.size() > demand.maxNodes()) {
        return Optional.empty();
      }
      others.andNot(namedNodes);
    }
    unsurveyed = selector.ranks.of(others).iterator();
    if (demand.takesFirstFit() && named.isEmpty()) {
      return firstFit();
    }
    return survey.terms == PlacementMode.ALIGNED
        ? gather()
        : gather().or(this::retryWithoutSmallNodes);
  }

  /** The nodes for {@code feature*count} are chosen first, and then count as named. */
  private boolean nameNodesFor(Constraint.Quota quota, BitSet pool) {
    BitSet having = NodeSets.without(NodeSets.both(quota.nodes(), pool), namedNodes);
    RemainingDemand need =
        new RemainingDemand(
            quota.count() - NodeSets.both(quota.nodes(), demand.required).cardinality());
    List<List<NodeRange>> ranks =
        selector.ranks.of(having).stream()
            .map(rank -> survey.usable(rank, stretch -> false))
            .toList();
    BestFit.choose(need, ranks, rank -> new BitSet(), /* contiguous= */ false);
    namedNodes = NodeSets.copy(namedNodes);
    need.chosen().forEach(stretch -> namedNodes.set(stretch.first(), stretch.end()));
    return need.isMet();
  }

  private Optional<List<NodeRange>> firstFit() {
    RemainingDemand need = new RemainingDemand(demand, named);
    Predicate<NodeRange> fits = stretch -> need.nodesToMeetResources(stretch.offer()) <= 1;
    while (unsurveyed.hasNext()) {
      NodeRange last = Iterables.getLast(survey.usable(unsurveyed.next(), fits), null);
      if (last != null && fits.test(last)) {
        return Optional.of(List.of(last.firstNodes(1)));
      }
    }
    return Optional.empty();
  }

  /** A rank is surveyed only once the better ones have proved too small. */
  private boolean hasRank(int rank) {
    while (rank >= surveyed.size() && unsurveyed.hasNext()) {
      addByUsefulGpus(survey.usable(unsurveyed.next(), stretch -> false));
    }
    return rank < surveyed.size();
  }

  private List<List<NodeRange>> allRanks() {
    hasRank(Integer.MAX_VALUE);
    return surveyed;
  }

  /** Among nodes of one weight, those with more GPUs for the job rank higher. */
  private void addByUsefulGpus(List<NodeRange> usable) {
    if (demand.request().gres().isEmpty()) {
      surveyed.add(usable);
      return;
    }
    Map<Long, List<NodeRange>> byGpus = new TreeMap<>(Comparator.reverseOrder());
    for (NodeRange stretch : usable) {
      byGpus
          .computeIfAbsent(stretch.offer().gres().usefulGpus(), gpus -> new ArrayList<>())
          .add(stretch);
    }
    surveyed.addAll(byGpus.values());
  }

  private Optional<List<NodeRange>> gather() {
    RemainingDemand need = new RemainingDemand(demand, named);
    boolean contiguous = demand.request().contiguous();
    boolean leastLoaded = demand.consumable.leastLoaded() && !contiguous;
    if (contiguous || (!named.isEmpty() && !leastLoaded)) {
      BestFit.choose(need, need.isDone() ? List.of() : allRanks(), this::namedIn, contiguous);
      return outcomeOf(need);
    }
    for (int rank = 0; !need.isDone() && hasRank(rank); rank++) {
      List<NodeRange> usable = surveyed.get(rank);
      if (rank == surveyed.size() - 1 && !unsurveyed.hasNext() && !need.isMetBy(usable)) {
        break;
      }
      if (leastLoaded) {
        LeastLoaded.choose(need, usable, selector.nodes);
      } else {
        BestFit.choose(need, List.of(usable), this::namedIn, /* contiguous= */ false);
      }
    }
    return outcomeOf(need);
  }

  /** A named node joins the runs of its own rank, and any run that begins with it. */
  private BitSet namedIn(List<NodeRange> rank) {
    if (named.isEmpty() || rank.isEmpty()) {
      return namedNodes;
    }
    BitSet joining = new BitSet();
    for (NodeRange node : named) {
      boolean followsUsable =
          surveyed.stream().flatMap(List::stream).anyMatch(other -> other.end() == node.first());
      joining.set(node.first(), !followsUsable || areOfOneRank(node, rank.get(0)));
    }
    return joining;
  }

  private boolean areOfOneRank(NodeRange first, NodeRange second) {
    return selector.nodes.get(first.first()).conf().weight()
            == selector.nodes.get(second.first()).conf().weight()
        && first.offer().gres().usefulGpus() == second.offer().gres().usefulGpus();
  }

  private static Optional<List<NodeRange>> outcomeOf(RemainingDemand need) {
    return need.isMet() ? Optional.of(need.chosen()) : Optional.empty();
  }

  /** Small nodes can use up a job's allowance of nodes, so they are dropped, the smallest first. */
  private Optional<List<NodeRange>> retryWithoutSmallNodes() {
    RemainingDemand need = new RemainingDemand(demand, named);
    List<NodeRange> all = new ArrayList<>();
    allRanks().forEach(all::addAll);
    if (!need.isMetBy(all)) {
      return Optional.empty();
    }
    surveyed.replaceAll(NodeRange::singly);
    List<NodeRange> bySize = NodeRange.singly(all);
    bySize.sort(
        Comparator.<NodeRange>comparingLong(node -> node.offer().size())
            .thenComparingInt(NodeRange::first));
    int allowance = Math.min(bySize.size(), demand.maxNodes() - named.size());
    if (!need.isMetBy(bySize.subList(bySize.size() - allowance, bySize.size()))) {
      return Optional.empty();
    }
    for (NodeRange smallest : bySize) {
      surveyed.forEach(rank -> rank.remove(smallest));
      Optional<List<NodeRange>> chosen = gather();
      if (chosen.isPresent()) {
        return chosen;
      }
    }
    return Optional.empty();
  }
}
