package ctldsim.controller.select;

import ctldsim.common.process.User;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
import ctldsim.protocol.job.NodeClaim;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks nodes, in one state of use, what they offer one job. Idle neighbours that are alike answer
 * as one.
 */
final class OfferCollector {
  private final NodeSelector selector;
  private final Demand demand;
  private final User user;
  private final Occupancy occupancy;
  final PlacementMode mode;
  final NodeChooser chooser;
  private final @Nullable BitSet withoutRoom;
  private @Nullable NodeShape lastIdleShape;
  private FitResult lastIdleResult = NodeMisfit.EXCLUSIVE_USE;

  OfferCollector(
      NodeSelector selector, Demand demand, User user, Occupancy occupancy, PlacementMode mode) {
    this.selector = selector;
    this.demand = demand;
    this.user = user;
    this.occupancy = occupancy;
    this.mode = mode;
    this.chooser = selector.chooserFor.apply(demand);
    this.withoutRoom =
        selector.skipsRepeatedWork
                && occupancy.kind() != Occupancy.Kind.EMPTY
                && mode != PlacementMode.SHARING
            ? selector.noRoom.of(demand)
            : null;
  }

  /** Those of {@code nodes} that are worth asking. */
  BitSet promising(BitSet nodes) {
    BitSet promising = NodeSets.copy(nodes);
    if (mode != PlacementMode.SHARING) {
      promising.and(demand.claim() == NodeClaim.WHOLE_NODES ? occupancy.idle() : occupancy.open());
    }
    if (withoutRoom != null && !withoutRoom.isEmpty()) {
      promising.andNot(
          occupancy.freed().isEmpty()
              ? withoutRoom
              : NodeSets.without(withoutRoom, occupancy.freed()));
    }
    return promising;
  }

  /**
   * The usable ones of {@code nodes}, in node order, up to the first range that is {@code enough}.
   */
  List<NodeRange> usable(BitSet nodes, Predicate<NodeRange> enough) {
    List<NodeRange> usable = new ArrayList<>();
    BitSet idle = occupancy.idle();
    int alikeUntil = 0;
    int end = 0;
    for (int first = nodes.nextSetBit(0); first >= 0; first = nodes.nextSetBit(end)) {
      Node node = selector.nodes.get(first);
      end = first + 1;
      FitResult result;
      if (idle.get(first)) {
        if (alikeUntil <= first) {
          alikeUntil = Math.min(idle.nextClearBit(first), endOfAlike(first));
        }
        end = Math.min(alikeUntil, nodes.nextClearBit(first));
        result = offerWhenIdle(node);
      } else {
        result = offerInUse(node);
      }
      if (result instanceof Offer offer) {
        NodeRange range = new NodeRange(first, end - first, offer);
        usable.add(range);
        if (enough.test(range)) {
          break;
        }
      }
    }
    return usable;
  }

  /** The first index after {@code index} whose node may not share a {@link NodeRange} with it. */
  private int endOfAlike(int index) {
    return selector.skipsRepeatedWork
        ? Math.min(selector.nodes.endOfShape(index), chooser.endOfGroup(index))
        : index + 1;
  }

  @SuppressWarnings("ReferenceEquality") // Shapes are interned.
  private FitResult offerWhenIdle(Node node) {
    if (node.shape() != lastIdleShape || !selector.skipsRepeatedWork) {
      lastIdleShape = node.shape();
      lastIdleResult = fit(node).offer(/* byTotals= */ occupancy.kind() == Occupancy.Kind.EMPTY);
    }
    return lastIdleResult;
  }

  private FitResult offerInUse(Node node) {
    NodeFit fit = fit(node);
    if (!fit.usage.admits(demand.claim(), user)) {
      return NodeMisfit.EXCLUSIVE_USE;
    }
    FitResult result = fit.offer(/* byTotals= */ false);
    if (result instanceof NodeMisfit
        && withoutRoom != null
        && mode == PlacementMode.PLAIN
        && !occupancy.freed().get(node.index())) {
      withoutRoom.set(node.index());
    }
    return result;
  }

  NodeFit fit(Node node) {
    NodeUsage usage =
        occupancy.idle().get(node.index()) ? NodeUsage.IDLE : occupancy.usage().apply(node);
    return new NodeFit(demand, node.shape(), usage, mode, selector.rules);
  }
}
