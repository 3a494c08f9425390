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
  final PlacementMode terms;
  private final @Nullable BitSet refused;
  private @Nullable NodeShape lastIdleShape;
  private @Nullable Offer lastIdleOffer;

  OfferCollector(
      NodeSelector selector, Demand demand, User user, Occupancy occupancy, PlacementMode terms) {
    this.selector = selector;
    this.demand = demand;
    this.user = user;
    this.occupancy = occupancy;
    this.terms = terms;
    this.refused =
        occupancy.kind() != Occupancy.Kind.EMPTY && terms != PlacementMode.SHARING
            ? selector.refusals.of(demand)
            : null;
  }

  /** Those of {@code nodes} that are worth asking. */
  BitSet promising(BitSet nodes) {
    BitSet promising = NodeSets.copy(nodes);
    if (terms != PlacementMode.SHARING) {
      promising.and(demand.claim() == NodeClaim.WHOLE_NODES ? occupancy.idle() : occupancy.open());
    }
    if (refused != null && !refused.isEmpty()) {
      promising.andNot(
          occupancy.freed().isEmpty() ? refused : NodeSets.without(refused, occupancy.freed()));
    }
    return promising;
  }

  /**
   * The usable ones of {@code nodes}, in node order, up to the first stretch that is {@code
   * enough}.
   */
  List<NodeRange> usable(BitSet nodes, Predicate<NodeRange> enough) {
    List<NodeRange> usable = new ArrayList<>();
    BitSet idle = occupancy.idle();
    int alikeUntil = 0;
    int end = 0;
    for (int first = nodes.nextSetBit(0); first >= 0; first = nodes.nextSetBit(end)) {
      Node node = selector.nodes.get(first);
      end = first + 1;
      Offer offer;
      if (idle.get(first)) {
        if (alikeUntil <= first) {
          alikeUntil = Math.min(idle.nextClearBit(first), selector.nodes.endOfShape(first));
        }
        end = Math.min(alikeUntil, nodes.nextClearBit(first));
        offer = offerWhenIdle(node);
      } else {
        offer = offerInUse(node);
      }
      if (offer != null) {
        NodeRange stretch = new NodeRange(first, end - first, offer);
        usable.add(stretch);
        if (enough.test(stretch)) {
          break;
        }
      }
    }
    return usable;
  }

  @SuppressWarnings("ReferenceEquality") // Shapes are interned.
  private @Nullable Offer offerWhenIdle(Node node) {
    if (node.shape() != lastIdleShape) {
      lastIdleShape = node.shape();
      lastIdleOffer = fit(node).offer(/* byTotals= */ occupancy.kind() == Occupancy.Kind.EMPTY);
    }
    return lastIdleOffer;
  }

  private @Nullable Offer offerInUse(Node node) {
    NodeFit fit = fit(node);
    if (!fit.usage.admits(demand.claim(), user)) {
      return null;
    }
    Offer offer = fit.offer(/* byTotals= */ false);
    if (offer == null
        && refused != null
        && terms == PlacementMode.PLAIN
        && !occupancy.freed().get(node.index())) {
      refused.set(node.index());
    }
    return offer;
  }

  NodeFit fit(Node node) {
    NodeUsage usage =
        occupancy.idle().get(node.index()) ? NodeUsage.IDLE : occupancy.usage().apply(node);
    return new NodeFit(demand, node.shape(), usage, terms, selector.rules);
  }
}
