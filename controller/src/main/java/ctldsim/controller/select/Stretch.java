package ctldsim.controller.select;

import java.util.ArrayList;
import java.util.List;

/** Usable neighbours in node order, from index {@code first} on, that each make the same offer. */
record Stretch(int first, int count, Offer offer) {
  /** The index after its last node. */
  int end() {
    return first + count;
  }

  Stretch firstNodes(int nodes) {
    return nodes == count ? this : new Stretch(first, nodes, offer);
  }

  /** One stretch for each node of {@code stretches}. */
  static List<Stretch> singly(List<Stretch> stretches) {
    List<Stretch> singles = new ArrayList<>();
    for (Stretch stretch : stretches) {
      for (int index = stretch.first; index < stretch.end(); index++) {
        singles.add(new Stretch(index, 1, stretch.offer));
      }
    }
    return singles;
  }

  static long cpusOf(List<Stretch> stretches) {
    long cpus = 0;
    for (int place = 0; place < stretches.size(); place++) {
      Stretch stretch = stretches.get(place);
      cpus += (long) stretch.count * stretch.offer.cpus();
    }
    return cpus;
  }

  static int nodesOf(List<Stretch> stretches) {
    int nodes = 0;
    for (int place = 0; place < stretches.size(); place++) {
      nodes += stretches.get(place).count;
    }
    return nodes;
  }
}
