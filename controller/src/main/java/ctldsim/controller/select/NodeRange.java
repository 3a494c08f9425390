package ctldsim.controller.select;

import java.util.ArrayList;
import java.util.List;

/** Usable neighbours in node order, from index {@code first} on, that each make the same offer. */
record NodeRange(int first, int count, Offer offer) {
  /** The index after its last node. */
  int end() {
    return first + count;
  }

  NodeRange firstNodes(int nodes) {
    return nodes == count ? this : new NodeRange(first, nodes, offer);
  }

  /** One stretch for each node of {@code stretches}. */
  static List<NodeRange> singly(List<NodeRange> stretches) {
    List<NodeRange> singles = new ArrayList<>();
    for (NodeRange stretch : stretches) {
      for (int index = stretch.first; index < stretch.end(); index++) {
        singles.add(new NodeRange(index, 1, stretch.offer));
      }
    }
    return singles;
  }

  static long cpusOf(List<NodeRange> stretches) {
    long cpus = 0;
    for (int place = 0; place < stretches.size(); place++) {
      NodeRange stretch = stretches.get(place);
      cpus += (long) stretch.count * stretch.offer.cpus();
    }
    return cpus;
  }

  static int nodesOf(List<NodeRange> stretches) {
    int nodes = 0;
    for (int place = 0; place < stretches.size(); place++) {
      nodes += stretches.get(place).count;
    }
    return nodes;
  }
}
