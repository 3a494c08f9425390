package ctldsim.controller.select;

import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
import org.jspecify.annotations.Nullable;

/**
 * The latest answers of nodes to demands. An answer follows from the node's shape and usage, which
 * are immutable, so it never goes stale. A newer one takes its place when both hash alike.
 */
final class OfferCache {
  private static final int SIZE_IN_BITS = 12;

  /** The golden ratio as a multiplier, which spreads small numbers over the upper bits. */
  static final long SPREAD = 0x9E3779B97F4A7C15L;

  private record ByUsage(
      Demand demand, int question, NodeShape shape, NodeUsage usage, FitResult result) {}

  private final @Nullable ByUsage[] byUsage = new ByUsage[1 << SIZE_IN_BITS];
  private int demandsSeen;

  /** A number for each way of asking a node. */
  static int question(PlacementMode mode, boolean isTrial) {
    return (mode == PlacementMode.PLAIN ? 0 : 1) + (isTrial ? 2 : 0);
  }

  @SuppressWarnings("ReferenceEquality") // Shapes are interned, and usages have no equals.
  @Nullable FitResult get(Demand demand, int question, Node node, NodeUsage usage) {
    ByUsage known = byUsage[placeOf(demand, question, node, usage)];
    return known != null
            && known.demand == demand
            && known.usage == usage
            && known.question == question
            && known.shape == node.shape()
        ? known.result
        : null;
  }

  void put(Demand demand, int question, Node node, NodeUsage usage, FitResult result) {
    number(demand);
    byUsage[placeOf(demand, question, node, usage)] =
        new ByUsage(demand, question, node.shape(), usage, result);
  }

  private void number(Demand demand) {
    if (demand.known.numberInCache == 0) {
      demand.known.numberInCache = ++demandsSeen;
    }
  }

  private static int placeOf(Demand demand, int question, Node node, NodeUsage usage) {
    long state =
        usage.isIdle() ? -node.shape().cores() : ((long) node.index() << 8) + usage.busyCores();
    return placeOf(demand, 4 * state + question);
  }

  private static int placeOf(Demand demand, long state) {
    return (int) (((demand.known.numberInCache * SPREAD + state) * SPREAD) >>> (64 - SIZE_IN_BITS));
  }
}
