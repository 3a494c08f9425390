package ctldsim.controller.select;

import com.google.common.collect.ImmutableListMultimap;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeUsage;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * What reservations mean for one job within the nodes that it may use.
 *
 * @param preferred the nodes of its FLEX reservation, which it takes before any other
 * @param withheld the cores and GRES that it may not use, by the node's index
 */
public record ReservedParts(BitSet preferred, ImmutableListMultimap<Integer, NodeShare> withheld) {
  public static final ReservedParts NONE =
      new ReservedParts(new BitSet(), ImmutableListMultimap.of());

  /** {@code occupancy} with all that is withheld counted as in use. */
  Occupancy narrow(Occupancy occupancy) {
    if (withheld.isEmpty()) {
      return occupancy;
    }
    BitSet touched = new BitSet();
    withheld.keySet().forEach(touched::set);
    BitSet idle = NodeSets.without(occupancy.idle(), touched);
    return new Occupancy(
        occupancy.kind(), idle, occupancy.open(), node -> usageOf(node, occupancy));
  }

  private NodeUsage usageOf(Node node, Occupancy occupancy) {
    NodeUsage usage =
        occupancy.idle().get(node.index()) ? NodeUsage.IDLE : occupancy.usage().of(node);
    for (NodeShare share : withheld.get(node.index())) {
      usage = usage.withholding(share);
    }
    return usage;
  }

  /** The same {@code ranks} of nodes, with all that are preferred before the others. */
  List<BitSet> reorder(List<BitSet> ranks) {
    if (preferred.isEmpty()) {
      return ranks;
    }
    return Stream.concat(
            ranks.stream().map(rank -> NodeSets.both(rank, preferred)),
            ranks.stream().map(rank -> NodeSets.without(rank, preferred)))
        .filter(rank -> !rank.isEmpty())
        .toList();
  }
}
