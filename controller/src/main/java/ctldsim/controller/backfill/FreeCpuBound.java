package ctldsim.controller.backfill;

import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * An upper bound on the CPUs that are free now and stay unplanned for a while. Most waiting jobs
 * need more, and so need no search for nodes.
 */
final class FreeCpuBound {
  /** From {@code time} on, plans have taken {@code cpus} more of those that are free now. */
  private record Loss(long time, long cpus) {}

  private final NodeTable nodes;
  private final long freeCpus;
  private final List<Loss> losses = new ArrayList<>();
  private final BitSet unplanned;

  FreeCpuBound(NodeTable nodes) {
    this.nodes = nodes;
    this.freeCpus = nodes.free().cpus();
    this.unplanned = NodeSets.copy(nodes.free().open());
  }

  /**
   * Only a node's first plan is counted. One that begins sooner leaves the bound too high, which is
   * safe.
   */
  void plan(BitSet planned, long start) {
    if (planned.intersects(unplanned)) {
      BitSet lost = NodeSets.both(planned, unplanned);
      unplanned.andNot(lost);
      long cpus = 0;
      for (int index = lost.nextSetBit(0); index >= 0; index = lost.nextSetBit(index + 1)) {
        cpus += nodes.get(index).freeCpus();
      }
      losses.add(new Loss(start, cpus));
    }
  }

  long cpusUntil(long end) {
    long cpus = freeCpus;
    for (int place = 0; place < losses.size(); place++) {
      cpus -= losses.get(place).time <= end ? losses.get(place).cpus : 0;
    }
    return cpus;
  }
}
