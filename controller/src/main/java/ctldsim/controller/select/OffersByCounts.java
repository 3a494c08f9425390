package ctldsim.controller.select;

import ctldsim.controller.node.NodeShape;
import org.jspecify.annotations.Nullable;

/**
 * The latest answers of nodes to one demand that {@link Demand#goesByCounts}, by their shape and
 * their {@link FreeCounts}. A newer one takes its place when both hash alike.
 */
final class OffersByCounts {
  private static final int SIZE = 32;

  private final long[] counts = new long[SIZE];
  private final @Nullable NodeShape[] shapes = new NodeShape[SIZE];
  private final @Nullable FitResult[] results = new FitResult[SIZE];

  @SuppressWarnings("ReferenceEquality") // Shapes are interned.
  @Nullable FitResult get(NodeShape shape, long free) {
    int place = placeOf(free);
    return counts[place] == free && shapes[place] == shape ? results[place] : null;
  }

  void put(NodeShape shape, long free, FitResult result) {
    int place = placeOf(free);
    counts[place] = free;
    shapes[place] = shape;
    results[place] = result;
  }

  /** Free CPUs can come in steps of a power of two, which the quotient spreads. */
  private static int placeOf(long free) {
    long cpus = FreeCounts.cpus(free);
    long memory = (FreeCounts.memory(free) * OfferCache.SPREAD) >>> Integer.SIZE;
    return (int) (cpus + cpus / SIZE + memory) & (SIZE - 1);
  }
}
