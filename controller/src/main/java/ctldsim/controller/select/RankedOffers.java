package ctldsim.controller.select;

import com.google.common.collect.Iterables;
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
import java.util.function.Predicate;

/**
 * The nodes that a {@link NodeChooser} may take, in ranks with the best first. The nodes of a rank
 * are asked for their offers only once the better ranks have proved too small.
 */
final class RankedOffers {
  private final NodeTable nodes;
  private final Demand demand;
  private final OfferCollector collector;
  private final List<NodeRange> named;
  private final Iterator<BitSet> unasked;
  private final List<List<NodeRange>> asked = new ArrayList<>(1);

  RankedOffers(
      NodeTable nodes,
      Demand demand,
      OfferCollector collector,
      List<NodeRange> named,
      List<BitSet> ranks) {
    this.nodes = nodes;
    this.demand = demand;
    this.collector = collector;
    this.named = named;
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

  /** The first range that {@code fits}. No node behind it is asked, and none can be afterwards. */
  Optional<NodeRange> first(Predicate<NodeRange> fits) {
    while (unasked.hasNext()) {
      NodeRange last = Iterables.getLast(collector.usable(unasked.next(), fits), null);
      if (last != null && fits.test(last)) {
        return Optional.of(last);
      }
    }
    return Optional.empty();
  }

  /** Hands one rank after another to {@code take}, for as long as {@code need} can gain by it. */
  void forEachRank(RemainingDemand need, Consumer<List<NodeRange>> take) {
    for (int rank = 0; !need.isDone() && hasRank(rank); rank++) {
      boolean isLast = rank == asked.size() - 1 && !unasked.hasNext();
      if (!isLast || need.isMetBy(asked.get(rank))) {
        take.accept(asked.get(rank));
      }
    }
  }

  List<List<NodeRange>> allRanks() {
    hasRank(Integer.MAX_VALUE);
    return asked;
  }

  /** Makes each node a range of its own, so that it can be dropped. */
  void splitIntoSingleNodes() {
    allRanks().replaceAll(NodeRange::singly);
  }

  void drop(NodeRange node) {
    asked.forEach(rank -> rank.remove(node));
  }

  private boolean hasRank(int rank) {
    while (rank >= asked.size() && unasked.hasNext()) {
      addByUsefulGpus(collector.usable(unasked.next(), range -> false));
    }
    return rank < asked.size();
  }

  /**
   * Among nodes of one weight, those with more GPUs for the job rank higher (scenario
   * nodes-with-more-free-gpus-go-first).
   */
  private void addByUsefulGpus(List<NodeRange> usable) {
    if (demand.request().gres().isEmpty()) {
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
