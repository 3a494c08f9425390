package ctldsim.controller.select;

import ctldsim.controller.node.Node;
import java.util.List;

/** A usable node with its offer. */
record Candidate(Node node, Offer offer) {
  static long cpusOf(List<Candidate> nodes) {
    long cpus = 0;
    for (Candidate node : nodes) {
      cpus += node.offer().cpus();
    }
    return cpus;
  }
}
