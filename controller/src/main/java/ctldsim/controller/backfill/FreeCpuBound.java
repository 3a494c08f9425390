package ctldsim.controller.backfill;

import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.SparseNodeSet;
import java.util.ArrayList;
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
  private final long[] unplanned;

  FreeCpuBound(NodeTable nodes) {
    this.nodes = nodes;
    this.freeCpus = nodes.free().cpus();
    this.unplanned = NodeWords.of(nodes.free().open(), nodes);
  }

  /**
   * Only a node's first plan is counted. One that begins sooner leaves the bound too high, which is
   * safe.
   */
  void plan(SparseNodeSet planned, long start) {
    long cpus = 0;
    for (int index = 0; index < planned.wordCount(); index++) {
      int place = planned.placeOf(index);
      for (long lost = planned.word(index) & unplanned[place]; lost != 0; lost &= lost - 1) {
        cpus += nodes.get(NodeWords.lowest(place, lost)).freeCpus();
      }
      unplanned[place] &= ~planned.word(index);
    }
    if (cpus > 0) {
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
