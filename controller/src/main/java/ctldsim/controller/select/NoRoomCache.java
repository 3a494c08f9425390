package ctldsim.controller.select;

import ctldsim.controller.node.NodeTable;
import java.util.BitSet;

/**
 * Remembers, for each demand, which nodes had no room for it. That stays so until something on the
 * node is freed, so on a large cluster a job need not ask the same full nodes again.
 */
final class NoRoomCache {
  private static final int REMEMBERED = 1 << 12;

  /** The nodes that had no room for one demand, and how many of the freed nodes it has heard of. */
  static final class Known {
    private final BitSet nodes = new BitSet();
    private long upTo;
  }

  private final int[] lastFreed = new int[REMEMBERED];
  private long freedCount;

  NoRoomCache(NodeTable nodes) {
    nodes.listeners().onRoom(node -> lastFreed[(int) (freedCount++ % REMEMBERED)] = node.index());
  }

  /** The live set of nodes that are known to have no room now. */
  BitSet of(Demand demand) {
    Known known = demand.known.noRoom;
    if (freedCount - known.upTo > Math.min(REMEMBERED, known.nodes.length())) {
      known.nodes.clear();
      known.upTo = freedCount;
    }
    while (known.upTo < freedCount) {
      known.nodes.clear(lastFreed[(int) (known.upTo++ % REMEMBERED)]);
    }
    return known.nodes;
  }
}
