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
  private static final int SIZE_IN_BITS = 13;

  /** Knuth's multiplier, which spreads small numbers over the upper bits. */
  private static final int SPREAD = 0x9E3779B1;

  private record Answer(
      Demand demand, PlacementMode mode, NodeShape shape, NodeUsage usage, FitResult result) {}

  private final @Nullable Answer[] answers = new Answer[1 << SIZE_IN_BITS];
  private int demandsSeen;

  @SuppressWarnings("ReferenceEquality") // Shapes are interned, and usages have no equals.
  @Nullable FitResult get(Demand demand, PlacementMode mode, Node node, NodeUsage usage) {
    Answer known = answers[placeOf(demand, mode, node, usage)];
    if (known == null
        || known.demand != demand
        || known.mode != mode
        || known.shape != node.shape()) {
      return null;
    }
    boolean isAlike =
        known.usage == usage
            || (demand.goesByCounts
                && known.usage.busyCores() == usage.busyCores()
                && known.usage.memory() == usage.memory());
    return isAlike ? known.result : null;
  }

  void put(Demand demand, PlacementMode mode, Node node, NodeUsage usage, FitResult result) {
    if (demand.numberInCache == 0) {
      demand.numberInCache = ++demandsSeen;
    }
    answers[placeOf(demand, mode, node, usage)] =
        new Answer(demand, mode, node.shape(), usage, result);
  }

  private static int placeOf(Demand demand, PlacementMode mode, Node node, NodeUsage usage) {
    int state =
        demand.goesByCounts || usage.isIdle()
            ? (int) (node.shape().memory() - usage.memory()) + node.shape().cores()
            : node.index();
    int hash = (demand.numberInCache * SPREAD + state) * SPREAD + 2 * usage.busyCores();
    return ((hash + (mode == PlacementMode.PLAIN ? 0 : 1)) * SPREAD) >>> (32 - SIZE_IN_BITS);
  }
}
