package ctldsim.controller.select;

import com.google.common.math.IntMath;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.topology.BlockSizes;
import ctldsim.controller.topology.UnitIndex;
import ctldsim.protocol.job.ReasonCode;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The placing of nodes that must lie in one block, of the smallest size that holds them. Within it
 * they may touch only as many <em>parts</em>, the blocks of the next size down, as they need.
 */
final class Segment {
  private final BlockChooser chooser;
  private final UnitIndex units;
  private final RemainingDemand need;
  private final Candidates candidates;
  private final UnitRoom room;
  private final int nodes;

  /** The base blocks of a block, and of a part. */
  private final int span;

  private final int partSpan;
  private final int mostParts;

  /** The base blocks that it has taken nodes of, and their parts. */
  private final BitSet usedBlocks = new BitSet();

  private final BitSet usedParts = new BitSet();

  Segment(BlockChooser chooser, RemainingDemand need, Candidates candidates) {
    BlockSizes sizes = chooser.units.topology().blockSizes();
    this.chooser = chooser;
    this.units = chooser.units;
    this.need = need;
    this.candidates = candidates;
    this.room = UnitRoom.of(units, candidates);
    this.nodes = need.wantedNodes();
    this.span = sizes.spanHolding(nodes, units.size());
    this.partSpan = sizes.spanBelow(nodes);
    this.mostParts = IntMath.divide(nodes, partSpan * sizes.base(), RoundingMode.UP);
  }

  /** Whether a block has more parts than the segment may touch. */
  private boolean leavesPartsOut() {
    return span != partSpan * mostParts;
  }

  /** Adds nodes to the need, in a block whose first base block is {@code allowed}. */
  UnitChoice place(IntPredicate allowed) {
    List<NodeRange> named = candidates.named();
    int first =
        named.isEmpty()
            ? bestBlock(allowed)
            : Math.floorDiv(units.leafOf(named.get(0).first()), span) * span;
    IntPredicate isInside =
        node -> first >= 0 && Math.floorDiv(units.leafOf(node), span) == first / span;
    if (!named.stream().allMatch(node -> isInside.test(node.first()))) {
      return new UnitChoice.Failed(
          ReasonCode.NAMED_NODES_MISS_TOPOLOGY,
          () -> "no block of its size has all the nodes that it names");
    }
    if (first < 0) {
      return new UnitChoice.Failed(
          missesNarrowly() ? ReasonCode.TOPOLOGY_UNIT_TOO_SMALL : ReasonCode.NO_TOPOLOGY_UNIT,
          this::noBlock);
    }
    candidates.afterNamed(need);
    if (leavesPartsOut()) {
      use(chooser.unitsOf(named));
    }
    if (usedParts.cardinality() > mostParts) {
      return new UnitChoice.Failed(
          ReasonCode.BAD_CONSTRAINTS, () -> "the nodes that it names lie in too many blocks");
    }
    return fill(first, candidates.only(isInside));
  }

  /** Of those that hold it, the one with the lightest node, then the smallest, then the last. */
  private int bestBlock(IntPredicate allowed) {
    int best = -1;
    for (int first = 0; first < units.size(); first += span) {
      if (usableNodes(first) >= nodes
          && cpus(first) >= need.missingCpus()
          && allowed.test(first)
          && (best < 0 || isNoWorse(first, best))) {
        best = first;
      }
    }
    return best;
  }

  private boolean isNoWorse(int block, int other) {
    return lightest(block) != lightest(other)
        ? lightest(block) < lightest(other)
        : room.nodesFrom(block, span) <= room.nodesFrom(other, span);
  }

  private int end(int first) {
    return Math.min(units.size(), first + span);
  }

  private long cpus(int first) {
    return Arrays.stream(room.cpus, first, end(first)).sum();
  }

  private int lightest(int first) {
    return Arrays.stream(room.lightest, first, end(first)).min().orElseThrow();
  }

  /**
   * The nodes of the block's largest parts, as many of them as the segment may touch. Where the
   * block is the whole cluster, an incomplete last part does not count (scenario
   * more-nodes-than-the-largest-block).
   */
  private int usableNodes(int first) {
    int present = IntMath.divide(end(first) - first, partSpan, RoundingMode.UP);
    int[] parts = new int[Math.min(present, span / partSpan)];
    Arrays.setAll(parts, part -> room.nodesFrom(first + part * partSpan, partSpan));
    Arrays.sort(parts);
    return Arrays.stream(parts, Math.max(0, parts.length - mostParts), parts.length).sum();
  }

  private UnitChoice fill(int first, Candidates inside) {
    Supplier<String> where = () -> "block " + name(first);
    if (!need.isMetBy(new Candidates(List.of(), inside.ranks()).all())) {
      return new UnitChoice.Failed(
          ReasonCode.TOPOLOGY_UNIT_TOO_SMALL,
          () -> "too few of the nodes of " + where.get() + " are free for it",
          inside.named().isEmpty() ? candidates.smallestOf(candidates.all()) : new BitSet());
    }
    Candidates.Shortlist shortlist = inside.shortlist(need);
    shortlist.lighter().forEach(need::takeFrom);
    if (need.isDone()) {
      return chooser.outcome(need, candidates, ReasonCode.TOPOLOGY_NODE_LIMIT, where);
    }
    use(chooser.unitsOf(shortlist.lighter()));
    if (usedParts.cardinality() > mostParts) {
      return new UnitChoice.Failed(
          ReasonCode.TOPOLOGY_WEIGHTS,
          () ->
              "the lightest nodes of "
                  + where.get()
                  + ", which it must take first, lie in too many smaller blocks",
          candidates.smallestOf(candidates.all()));
    }
    usedBlocks.stream().forEach(block -> chooser.takeFrom(block, shortlist.last(), need));
    addBaseBlocks(first, shortlist.last());
    return chooser.outcome(need, candidates, ReasonCode.TOPOLOGY_UNIT_TOO_SMALL, where);
  }

  private void use(BitSet blocks) {
    blocks.stream().forEach(this::use);
  }

  private void use(int block) {
    usedBlocks.set(block);
    usedParts.set(block / partSpan);
  }

  /** The try ends at a base block that gives nothing, even if a worse one has nodes. */
  private void addBaseBlocks(int first, List<NodeRange> rank) {
    UnitRoom left = new UnitRoom(units).add(rank);
    usedBlocks.stream().forEach(block -> left.nodes[block] = 0);
    while (!need.isDone()) {
      int best = -1;
      for (int block = usedBlocks.nextClearBit(first);
          block < end(first);
          block = usedBlocks.nextClearBit(block + 1)) {
        best = best < 0 || compare(block, best, left) <= 0 ? block : best;
      }
      if (best < 0
          || left.nodes[best] == 0
          || (!usedParts.get(best / partSpan) && usedParts.cardinality() >= mostParts)) {
        return;
      }
      use(best);
      chooser.takeFrom(best, rank, need);
    }
  }

  /**
   * A part that is in use is finished first. Then the best-fitting part wins, and in it the block.
   */
  private int compare(int block, int other, UnitRoom left) {
    int part = block / partSpan;
    int otherPart = other / partSpan;
    int order = 0;
    if (leavesPartsOut() && part != otherPart) {
      order =
          usedParts.get(part) != usedParts.get(otherPart)
              ? Boolean.compare(usedParts.get(otherPart), usedParts.get(part))
              : UnitRoom.compareFit(
                  left.nodesFrom(part * partSpan, partSpan),
                  left.nodesFrom(otherPart * partSpan, partSpan),
                  need.wantedNodes());
    }
    return order != 0
        ? order
        : UnitRoom.compareFit(left.nodes[block], left.nodes[other], need.wantedNodes());
  }

  private String name(int first) {
    return HostList.compress(IntStream.range(first, end(first)).mapToObj(units::name).toList());
  }

  private int roomiestBlock() {
    int best = 0;
    for (int first = span; first < units.size(); first += span) {
      best = usableNodes(first) > usableNodes(best) ? first : best;
    }
    return best;
  }

  /**
   * Whether a block lacks no more nodes than the job's range is wide (scenario
   * block-reasons-of-refusals).
   */
  private boolean missesNarrowly() {
    int width = chooser.demand.wantedNodes() - nodes;
    return width > 0
        && nodes == chooser.demand.minNodes()
        && usableNodes(roomiestBlock()) + width >= nodes;
  }

  private String noBlock() {
    int base = units.topology().blockSizes().base();
    int best = roomiestBlock();
    return "by BlockSizes its "
        + (nodes == 1 ? "work" : nodes + " nodes")
        + " must lie in one block of size "
        + (long) span * base
        + (leavesPartsOut() ? ", within " + mostParts + " of size " + partSpan * base : "")
        + ", and the one with the most room, "
        + name(best)
        + ", has "
        + usableNodes(best)
        + " free"
        + (usableNodes(best) >= nodes && cpus(best) < need.missingCpus()
            ? ", with too few CPUs"
            : "");
  }
}
