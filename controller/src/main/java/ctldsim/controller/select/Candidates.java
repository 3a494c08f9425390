package ctldsim.controller.select;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The nodes among which a {@link TopologyChooser} picks. No range reaches from one unit into
 * another.
 *
 * @param named those that the job must have
 * @param ranks the others by power state and weight, the lightest first, each in node order
 */
record Candidates(List<NodeRange> named, List<List<NodeRange>> ranks) {

  /**
   * The fewest ranks that give a job all that it wants.
   *
   * @param lighter all but the last of them, in node order. The job takes these wherever they lie
   * @param last the only one in which the topology decides
   */
  record Shortlist(List<NodeRange> lighter, List<NodeRange> last) {}

  static Candidates of(RankedOffers offers) {
    return new Candidates(offers.named(), offers.allRanks());
  }

  List<NodeRange> all() {
    List<NodeRange> all = new ArrayList<>(named);
    ranks.forEach(all::addAll);
    return all;
  }

  /** Only the ranked nodes that are {@code wanted}, which is asked once for each range. */
  Candidates only(IntPredicate wanted) {
    List<List<NodeRange>> kept = new ArrayList<>(ranks.size());
    for (List<NodeRange> rank : ranks) {
      List<NodeRange> ranges = new ArrayList<>(rank);
      ranges.removeIf(range -> !wanted.test(range.first()));
      kept.add(ranges);
    }
    return new Candidates(named, kept);
  }

  Candidates without(BitSet dropped) {
    List<List<NodeRange>> kept = new ArrayList<>(ranks.size());
    for (List<NodeRange> rank : ranks) {
      List<NodeRange> ranges = new ArrayList<>(rank.size());
      rank.forEach(range -> addRest(range, dropped, ranges));
      kept.add(ranges);
    }
    return new Candidates(named, kept);
  }

  private static void addRest(NodeRange range, BitSet dropped, List<NodeRange> rest) {
    int first = dropped.nextClearBit(range.first());
    while (first < range.end()) {
      int next = dropped.nextSetBit(first);
      int end = next < 0 ? range.end() : Math.min(next, range.end());
      rest.add(new NodeRange(first, end - first, range.offer()));
      first = dropped.nextClearBit(end);
    }
  }

  /** Takes the named nodes, and returns what the job then lacks of {@code need}. */
  RemainingDemand afterNamed(RemainingDemand need) {
    named.forEach(node -> need.take(node, node.offer().cpus()));
    return need;
  }

  /** All ranks, if even they give {@code need} less than it wants. */
  Shortlist shortlist(RemainingDemand need) {
    List<NodeRange> lighter = new ArrayList<>();
    List<NodeRange> last = List.of();
    for (List<NodeRange> rank : ranks) {
      if (!rank.isEmpty() && !givesAll(need, lighter, last)) {
        lighter.addAll(last);
        last = rank;
      }
    }
    lighter.sort(Comparator.comparingInt(NodeRange::first));
    return new Shortlist(lighter, last);
  }

  private static boolean givesAll(
      RemainingDemand need, List<NodeRange> lighter, List<NodeRange> last) {
    List<NodeRange> both = new ArrayList<>(lighter);
    both.addAll(last);
    return NodeRange.nodesOf(both) >= need.wantedNodes() && need.isMetBy(both);
  }

  /**
   * The first of the smallest of {@code nodes} that is not named, as a set; or else an empty one.
   */
  BitSet smallestOf(List<NodeRange> nodes) {
    BitSet kept = NodeRange.setOf(named);
    BitSet smallest = new BitSet();
    nodes.stream()
        .filter(range -> !kept.get(range.first()))
        .min(
            Comparator.<NodeRange>comparingLong(range -> range.offer().size())
                .thenComparingInt(NodeRange::first))
        .ifPresent(range -> smallest.set(range.first()));
    return smallest;
  }

  /** Whether a node can be spared, and as many of the largest as the job may have give its CPUs. */
  boolean mayHoldWithFewer(Demand demand) {
    List<NodeRange> largestFirst = all();
    largestFirst.sort(Comparator.comparingInt(range -> -range.offer().cpus()));
    long cpus = 0;
    int allowed = demand.maxNodes();
    for (NodeRange range : largestFirst) {
      int count = Math.min(allowed, range.count());
      cpus += (long) count * range.offer().cpus();
      allowed -= count;
    }
    return cpus >= demand.neededCpus() && NodeRange.nodesOf(largestFirst) > demand.minNodes();
  }
}
