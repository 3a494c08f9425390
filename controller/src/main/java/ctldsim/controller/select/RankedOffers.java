package ctldsim.controller.select;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import ctldsim.controller.node.NodeTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The nodes that a {@link NodeChooser} may take, in ranks with the best first. The nodes of a rank
 * are asked for their offers only once the better ranks have proved too small.
 */
final class RankedOffers {
  private final NodeTable nodes;
  private final Demand demand;
  final OfferCollector collector;
  private final Iterator<BitSet> unasked;
  private final List<List<NodeRange>> asked = new ArrayList<>(1);
  private List<NodeRange> named = List.of();
  private Outstanding outstanding;

  RankedOffers(NodeTable nodes, Demand demand, OfferCollector collector, List<BitSet> ranks) {
    this.nodes = nodes;
    this.demand = demand;
    this.collector = collector;
    this.outstanding = demand.outstanding;
    this.unasked = ranks.iterator();
  }

  Demand demand() {
    return demand;
  }

  /**
   * The nodes that the job has already, by {@code -w} or by a feature's count. They are in no rank.
   */
  List<NodeRange> named() {
    return named;
  }

  /** Notes the named nodes, and what the job lacks once it has them. */
  void follow(List<NodeRange> namedNodes, Outstanding afterThem) {
    this.named = namedNodes;
    this.outstanding = afterThem;
  }

  /** What a node of {@code range} offers now that {@code need} has taken others. */
  Optional<Offer> renewed(NodeRange range, RemainingDemand need) {
    FitResult result =
        demand.gres().hasTotals()
            ? collector.offerOf(range.first(), need.outstanding())
            : range.offer();
    return result instanceof Offer offer ? Optional.of(offer) : Optional.empty();
  }

  /** Hands one rank after another to {@code take}, for as long as {@code need} can gain by it. */
  void forEachRank(RemainingDemand need, Consumer<List<NodeRange>> take) {
    for (int rank = 0; !need.isDone() && hasRank(rank); rank++) {
      boolean isLast = rank == asked.size() - 1 && !unasked.hasNext();
      // A choice that is bound to fail still leaves its cuts behind.
      if (!isLast || collector.keepsCuts() || need.isMetBy(asked.get(rank))) {
        take.accept(asked.get(rank));
      }
    }
  }

  List<List<NodeRange>> allRanks() {
    hasRank(Integer.MAX_VALUE);
    return asked;
  }

  void drop(int index) {
    replace(index, NodeMisfit.EXCLUSIVE_USE);
  }

  /**
   * A node that a failed try has taken offers later tries only the CPUs that it was allotted
   * (scenario gpu-total-keeps-cpus-cut-in-first-try).
   */
  void keepCut(Allotment allotment) {
    NodeRange range = allotment.range();
    for (int index = range.first(); index < range.end() && allotment.isCut(); index++) {
      collector.cut(index, allotment.cpus());
      replace(index, collector.offerOf(index, outstanding));
    }
  }

  private void replace(int index, FitResult result) {
    for (List<NodeRange> rank : asked) {
      int place = Iterables.indexOf(rank, range -> range.first() <= index && index < range.end());
      if (place >= 0) {
        NodeRange old = rank.remove(place);
        List<NodeRange> parts =
            Lists.newArrayList(
                new NodeRange(old.first(), index - old.first(), old.offer()),
                new NodeRange(index + 1, old.end() - index - 1, old.offer()));
        if (result instanceof Offer offer) {
          parts.add(1, new NodeRange(index, 1, offer));
        }
        parts.removeIf(part -> part.count() == 0);
        rank.addAll(place, parts);
      }
    }
  }

  private boolean hasRank(int rank) {
    while (rank >= asked.size() && unasked.hasNext()) {
      addByUsefulGpus(collector.usable(unasked.next(), outstanding, range -> false));
    }
    return rank < asked.size();
  }

  /**
   * Among nodes of one weight, those with more GPUs for the job rank higher (scenario
   * nodes-with-more-free-gpus-go-first).
   */
  private void addByUsefulGpus(List<NodeRange> usable) {
    if (demand.request().gres().isEmpty() || areEquallyUseful(usable)) {
      asked.add(usable);
      return;
    }
    Map<Long, List<NodeRange>> byGpus = new TreeMap<>(Comparator.reverseOrder());
    for (NodeRange range : usable) {
      byGpus
          .computeIfAbsent(range.offer().gres().usefulGpus(), gpus -> new ArrayList<>())
          .add(range);
    }
    asked.addAll(byGpus.values());
  }

  private static boolean areEquallyUseful(List<NodeRange> usable) {
    for (int place = 1; place < usable.size(); place++) {
      if (usable.get(place).offer().gres().usefulGpus()
          != usable.get(0).offer().gres().usefulGpus()) {
        return false;
      }
    }
    return !usable.isEmpty();
  }

  /**
   * The named nodes that count as part of the runs of {@code rank}: those of the same rank, and
   * those that follow no usable node (scenario select-runs-beside-named-nodes).
   */
  BitSet namedIn(List<NodeRange> rank) {
    BitSet joining = new BitSet(0);
    for (NodeRange node : rank.isEmpty() ? List.<NodeRange>of() : named) {
      boolean followsUsable =
          asked.stream().flatMap(List::stream).anyMatch(other -> other.end() == node.first());
      joining.set(node.first(), !followsUsable || areOfOneRank(node, rank.get(0)));
    }
    return joining;
  }

  private boolean areOfOneRank(NodeRange first, NodeRange second) {
    return nodes.get(first.first()).conf().weight() == nodes.get(second.first()).conf().weight()
        && first.offer().gres().usefulGpus() == second.offer().gres().usefulGpus();
  }
}
