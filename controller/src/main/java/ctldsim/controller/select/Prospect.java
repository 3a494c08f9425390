package ctldsim.controller.select;

import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeUsage;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.IntToLongFunction;

/**
 * The nodes that backfill offers a job at a later time, and their use by then. Its sets are in the
 * form of {@link BitSet#toLongArray}, equally long, and only to be read.
 *
 * @param candidates some of the nodes that the job may use
 * @param freeCounts the {@link FreeCounts} of each node, by its index
 */
@SuppressWarnings("ArrayRecordComponent") // Prospects are never compared.
public record Prospect(
    long[] candidates, long[] idle, Function<Node, NodeUsage> usage, IntToLongFunction freeCounts) {
  private static final BitSet NO_NODES = new BitSet();

  Occupancy asOccupancy() {
    return new Occupancy(
        Occupancy.Kind.SUPPOSED,
        BitSet.valueOf(idle),
        BitSet.valueOf(candidates),
        usage,
        freeCounts);
  }

  /** One that is of use only for asking single nodes, and spares the copies of the sets. */
  Occupancy withoutSets() {
    return new Occupancy(Occupancy.Kind.SUPPOSED, NO_NODES, NO_NODES, this::usageOf, freeCounts);
  }

  private NodeUsage usageOf(Node node) {
    boolean isIdle = (idle[node.index() / Long.SIZE] & (1L << node.index())) != 0;
    return isIdle ? NodeUsage.IDLE : usage.apply(node);
  }
}
