package ctldsim.controller.select;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Usable neighbours in node order, from index {@code first} on, that each make the same offer. */
record NodeRange(int first, int count, Offer offer) {
  /** The index after its last node. */
  int end() {
    return first + count;
  }

  static BitSet setOf(List<NodeRange> ranges) {
    BitSet nodes = new BitSet();
    ranges.forEach(range -> nodes.set(range.first, range.end()));
    return nodes;
  }

  /** One range for each node of {@code ranges}. */
  static List<NodeRange> singly(List<NodeRange> ranges) {
    List<NodeRange> singles = new ArrayList<>();
    for (NodeRange range : ranges) {
      for (int index = range.first; index < range.end(); index++) {
        singles.add(new NodeRange(index, 1, range.offer));
      }
    }
    return singles;
  }

  /**
   * How many of {@code ranges}, which are in node order, begin before the node at {@code index}.
   */
  static int placeOf(int index, List<NodeRange> ranges) {
    int low = 0;
    int high = ranges.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ranges.get(middle).first < index) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  static long cpusOf(List<NodeRange> ranges) {
    long cpus = 0;
    for (int place = 0; place < ranges.size(); place++) {
      NodeRange range = ranges.get(place);
      cpus += (long) range.count * range.offer.cpus();
    }
    return cpus;
  }

  static int nodesOf(List<NodeRange> ranges) {
    int nodes = 0;
    for (int place = 0; place < ranges.size(); place++) {
      nodes += ranges.get(place).count;
    }
    return nodes;
  }
}
