package ctldsim.controller.select;

import com.google.common.math.IntMath;
import ctldsim.common.topology.BlockSizes;
import ctldsim.controller.topology.UnitIndex;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.job.TopologyRequest;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * topology/block. A job gets its fewest nodes, as one {@link Segment} or, with {@code --segment},
 * as several, one after another.
 */
final class BlockChooser extends TopologyChooser {
  private final NodeChooser outsideBlocks;
  private final TopologyRequest asked;
  private boolean usesBlocks = true;

  /** {@code outsideBlocks} serves a job that can use no node of any block. */
  BlockChooser(UnitIndex units, Demand demand, NodeChooser outsideBlocks) {
    super(units, demand);
    this.outsideBlocks = outsideBlocks;
    this.asked = demand.request().topology();
  }

  @Override
  public void choose(RemainingDemand need, RankedOffers offers) {
    usesBlocks = !unitsOf(Candidates.of(offers).all()).isEmpty();
    if (usesBlocks) {
      super.choose(need, offers);
    } else {
      outsideBlocks.choose(
          outsideBlocks.takesNamedNodesItself() ? need : Candidates.of(offers).afterNamed(need),
          offers);
    }
  }

  @Override
  public boolean retriesItself() {
    return usesBlocks;
  }

  @Override
  UnitChoice tryOn(Candidates candidates, boolean isTrial) {
    int nodes = demand.minNodes();
    int size = asked.segment();
    if (size == 0 || size > nodes) {
      return new Segment(this, new RemainingDemand(demand, nodes), candidates).place(block -> true);
    }
    int named = candidates.named().size();
    if (nodes % size != 0 || (size < nodes && named > 0 && named < nodes)) {
      return new UnitChoice.Failed(
          ReasonCode.BAD_CONSTRAINTS,
          () -> "its nodes, or those that it names, make no segments of " + size);
    }
    boolean dealsNamedNodes = size < nodes && named > 0;
    return placeSegments(
        dealsNamedNodes ? new Candidates(List.of(), List.of(candidates.named())) : candidates,
        nodes / size);
  }

  private UnitChoice placeSegments(Candidates all, int count) {
    int span = commonSpan(count);
    UnitRoom room = UnitRoom.of(units, all);
    IntPredicate hasRoomAround =
        block ->
            !asked.consolidateSegments()
                || room.nodesFrom(block / span * span, span) >= demand.minNodes();
    List<Allotment> chosen = new ArrayList<>();
    Candidates left = all;
    for (int placed = 0; placed < count; placed++) {
      RemainingDemand need = RemainingDemand.ofSegment(demand, count);
      if (new Segment(this, need, left).place(hasRoomAround) instanceof UnitChoice.Failed failed) {
        return count == 1 ? failed : failureOfSegment(failed, placed, around(chosen, span, all));
      }
      chosen.addAll(need.chosen());
      BitSet used = NodeRange.setOf(takenBy(need));
      left = left.without(asked.spreadSegments() ? units.widen(used) : used);
      if (asked.consolidateSegments() && placed == 0) {
        left = left.only(around(chosen, span, all)::get);
      }
    }
    return new UnitChoice.Made(chosen);
  }

  /** The span of the block that {@code --consolidate-segments} keeps all segments in. */
  private int commonSpan(int count) {
    BlockSizes sizes = units.topology().blockSizes();
    int each =
        asked.spreadSegments()
            ? IntMath.divide(asked.segment(), sizes.base(), RoundingMode.UP) * sizes.base()
            : asked.segment();
    return sizes.spanHolding(IntMath.saturatedMultiply(each, count), units.size());
  }

  /** The candidates in the block of this span in which the job has begun; none if it has not. */
  private BitSet around(List<Allotment> chosen, int span, Candidates all) {
    if (chosen.isEmpty() || !asked.consolidateSegments()) {
      return new BitSet();
    }
    int block = units.leafOf(chosen.get(0).range().first()) / span;
    return NodeRange.setOf(
        all.only(node -> Math.floorDiv(units.leafOf(node), span) == block).all());
  }

  /** Consolidated segments are tried again without the {@code commonBlock} that they began in. */
  private UnitChoice failureOfSegment(UnitChoice.Failed failed, int placed, BitSet commonBlock) {
    boolean foundNoBlock = failed.reason() == ReasonCode.NO_TOPOLOGY_UNIT || !commonBlock.isEmpty();
    return new UnitChoice.Failed(
        foundNoBlock ? ReasonCode.NO_TOPOLOGY_UNIT_FOR_SEGMENT : failed.reason(),
        () -> "its segment number " + (placed + 1) + " finds no place: " + failed.evidence().get(),
        commonBlock.isEmpty() ? failed.dropBeforeNextTry() : commonBlock);
  }
}
