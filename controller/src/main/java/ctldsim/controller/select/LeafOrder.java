package ctldsim.controller.select;

import ctldsim.common.topology.SwitchTree;
import ctldsim.controller.topology.UnitIndex;
import java.util.BitSet;

/**
 * The order in which a job adds leaf switches: the smallest that holds the rest of it, and else the
 * largest. It is no total order, since each leaf is only held against the best before it in the
 * file.
 */
final class LeafOrder {
  private final UnitIndex units;
  private final SwitchTree tree;
  private final int[] nodes;
  private final long[] cpus;

  /**
   * In the file's order, the leaves that have nodes and are not in use: the first {@link #left}.
   */
  private final int[] unused;

  private int left;

  /** The leaf that {@link #distance} does not count yet, since most jobs need no other; or -1. */
  private int lastTaken = -1;

  // What the job still lacks.
  private int wantedNodes;
  private long missingCpus;

  /** For each switch, its distances to all those in use, added up. */
  private final long[] distance;

  /** Takes over {@code nodes}, which like {@code cpus} has what each switch can give. */
  LeafOrder(UnitIndex units, int[] nodes, long[] cpus, BitSet inUse) {
    this.units = units;
    this.tree = units.tree();
    this.nodes = nodes;
    this.cpus = cpus;
    this.unused = new int[units.leaves().length];
    this.distance = new long[units.size()];
    for (int unit = inUse.nextSetBit(0); unit >= 0; unit = inUse.nextSetBit(unit + 1)) {
      use(unit);
    }
    for (int leaf : units.leaves()) {
      if (nodes[leaf] > 0 && !inUse.get(leaf)) {
        unused[left++] = leaf;
      }
    }
  }

  /**
   * The best leaf for what remains of {@code need}, which then counts as in use; -1 if none is
   * left.
   */
  int takeNext(RemainingDemand need) {
    if (left == 0) {
      return -1;
    }
    if (lastTaken >= 0) {
      use(lastTaken);
    }
    wantedNodes = need.wantedNodes();
    missingCpus = need.missingCpus();
    int bestPlace = 0;
    int best = unused[0];
    for (int place = 1; place < left; place++) {
      int leaf = unused[place];
      if (distance[leaf] <= distance[best] && displaces(leaf, best)) {
        bestPlace = place;
        best = leaf;
      }
    }
    left--;
    System.arraycopy(unused, bestPlace + 1, unused, bestPlace, left - bestPlace);
    lastTaken = best;
    shrink(best, nodes[best]);
    return best;
  }

  /** The leaf and the switches above it have so many nodes fewer to give. */
  void shrink(int leaf, int count) {
    for (int unit = leaf; unit >= 0; unit = tree.parent(unit)) {
      nodes[unit] = Math.max(0, nodes[unit] - count);
    }
  }

  private void use(int unit) {
    int[] links = units.distancesFrom(unit);
    for (int other = 0; other < links.length; other++) {
      distance[other] += links[other];
    }
  }

  /**
   * For a leaf that is no farther than the best. Two that are too small are judged by their parents
   * (scenario tree-spanning-stays-under-one-spine). A nearer one wins only if what is judged holds
   * the rest.
   */
  private boolean displaces(int leaf, int best) {
    int own = leaf;
    int other = best;
    boolean ownHolds = holds(own);
    boolean otherHolds = holds(other);
    while (!ownHolds && !otherHolds && haveDifferentParents(own, other)) {
      own = tree.parent(own);
      other = tree.parent(other);
      ownHolds = holds(own);
      otherHolds = holds(other);
    }
    if (distance[leaf] < distance[best] || ownHolds != otherHolds) {
      return ownHolds;
    }
    if (nodes[own] == nodes[other]) {
      return tree.level(own) < tree.level(other);
    }
    return ownHolds == (nodes[own] < nodes[other]);
  }

  private boolean haveDifferentParents(int first, int second) {
    return tree.parent(first) != tree.parent(second)
        && tree.parent(first) >= 0
        && tree.parent(second) >= 0;
  }

  private boolean holds(int unit) {
    return nodes[unit] >= wantedNodes && cpus[unit] >= missingCpus;
  }
}
