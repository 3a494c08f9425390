package ctldsim.controller.backfill;

import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.node.SparseNodeSet;
import java.util.ArrayList;
import java.util.List;

/**
 * An upper bound on the CPUs that are free now and stay unplanned for a while. Most waiting jobs
 * need more, and so need no search for nodes. It holds until a job gives CPUs back.
 */
final class FreeCpuBound {
  /** From {@code time} on, plans have taken {@code cpus} more of those that are free now. */
  private record Loss(long time, long cpus) {}

  private final NodeTable nodes;
  private final long freeCpus;
  private final List<Loss> losses = new ArrayList<>();
  private final long[] open;
  private final long[] unplanned;
  private long plansOnOpenNodes;

  FreeCpuBound(NodeTable nodes) {
    this.nodes = nodes;
    this.freeCpus = nodes.free().cpus();
    this.open = NodeWords.of(nodes.free().open(), nodes);
    this.unplanned = open.clone();
  }

  /**
   * Only a node's first plan is counted. One that begins sooner leaves the bound too high, which is
   * safe.
   */
  void plan(SparseNodeSet planned, long start) {
    long cpus = 0;
    for (int index = 0; index < planned.wordCount(); index++) {
      int place = planned.placeOf(index);
      long word = planned.word(index);
      if ((word & open[place]) != 0) {
        plansOnOpenNodes++;
        for (long lost = word & unplanned[place]; lost != 0; lost &= lost - 1) {
          cpus += nodes.get(NodeWords.lowest(place, lost)).freeCpus();
        }
        unplanned[place] &= ~word;
      }
    }
    if (cpus > 0) {
      losses.add(new Loss(start, cpus));
    }
  }

  /**
   * Changes whenever a plan takes a node that had a free core when this was made. No other plan is
   * in the way of a start now, but for a job that preempts or shares CPUs.
   */
  long plansOnOpenNodes() {
    return plansOnOpenNodes;
  }

  long cpusUntil(long end) {
    long cpus = freeCpus;
    for (int place = 0; place < losses.size(); place++) {
      cpus -= losses.get(place).time <= end ? losses.get(place).cpus : 0;
    }
    return cpus;
  }
}
