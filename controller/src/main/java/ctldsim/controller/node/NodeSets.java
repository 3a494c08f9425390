package ctldsim.controller.node;

import java.util.BitSet;

/**
 * Sets of nodes are bit sets over node order. These make new ones, and leave their arguments alone.
 */
public final class NodeSets {
  private NodeSets() {}

  public static BitSet copy(BitSet nodes) {
    BitSet copy = new BitSet(nodes.length());
    copy.or(nodes);
    return copy;
  }

  public static BitSet both(BitSet first, BitSet second) {
    BitSet both = copy(first);
    both.and(second);
    return both;
  }

  public static BitSet without(BitSet nodes, BitSet removed) {
    BitSet rest = copy(nodes);
    rest.andNot(removed);
    return rest;
  }

  /** Whether {@code nodes} has all of {@code few}. */
  public static boolean hasAll(BitSet nodes, BitSet few) {
    for (int first = few.nextSetBit(0), end; first >= 0; first = few.nextSetBit(end)) {
      end = few.nextClearBit(first);
      if (end == first + 1 ? !nodes.get(first) : nodes.nextClearBit(first) < end) {
        return false;
      }
    }
    return true;
  }
}
