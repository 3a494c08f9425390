package ctldsim.controller.topology;

import com.google.common.primitives.Ints;
import ctldsim.common.topology.SwitchTree;
import ctldsim.common.topology.Topology;
import ctldsim.common.topology.TopologyUnit;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One topology in terms of node order. A unit, a switch or a base block, is its place in the file.
 */
public final class UnitIndex {
  private static final int[] IN_NO_UNIT = {};

  private final Topology topology;
  private final SwitchTree tree;
  private final int[] leaves;
  private final BitSet[] nodesOfUnit;
  private final int[][] unitsOfNode;
  private final BitSet groupStarts = new BitSet();
  private final int[] @Nullable [] distances;
  private boolean hasSharedNodes;

  UnitIndex(Topology topology, NodeTable nodes) {
    List<TopologyUnit> units = topology.units();
    this.topology = topology;
    this.tree = new SwitchTree(units);
    this.leaves = IntStream.range(0, units.size()).filter(unit -> tree.level(unit) == 0).toArray();
    this.distances = new int[units.size()][];
    this.nodesOfUnit = new BitSet[units.size()];
    this.unitsOfNode = new int[nodes.indexLimit()][];
    Arrays.setAll(nodesOfUnit, unit -> new BitSet());
    Arrays.fill(unitsOfNode, IN_NO_UNIT);
    for (int leaf : leaves) {
      int[] path = tree.withAncestors(leaf).toArray();
      units
          .get(leaf)
          .nodes()
          .forEach(name -> nodes.find(name).ifPresent(node -> attach(node.index(), path)));
    }
    for (int node = 1; node < unitsOfNode.length; node++) {
      groupStarts.set(node, !Arrays.equals(unitsOfNode[node], unitsOfNode[node - 1]));
    }
  }

  private void attach(int node, int[] path) {
    int[] others = unitsOfNode[node];
    hasSharedNodes |= others.length > 0;
    unitsOfNode[node] =
        others.length == 0 ? path : Arrays.stream(Ints.concat(others, path)).distinct().toArray();
    for (int unit : path) {
      nodesOfUnit[unit].set(node);
    }
  }

  public Topology topology() {
    return topology;
  }

  public SwitchTree tree() {
    return tree;
  }

  /** Whether a node is in more than one leaf or base block. */
  public boolean hasSharedNodes() {
    return hasSharedNodes;
  }

  public int size() {
    return nodesOfUnit.length;
  }

  public String name(int unit) {
    return topology.units().get(unit).name();
  }

  /** The leaf switches, or all base blocks. The array must not be changed. */
  public int[] leaves() {
    return leaves;
  }

  /** The units that have the node, directly or below them. The array must not be changed. */
  public int[] unitsOf(int node) {
    return node < unitsOfNode.length ? unitsOfNode[node] : IN_NO_UNIT;
  }

  public boolean contains(int unit, int node) {
    return nodesOfUnit[unit].get(node);
  }

  /**
   * The lowest index of the unit's nodes. Those of other units may lie between this and its end.
   */
  public int firstOf(int unit) {
    return Math.max(0, nodesOfUnit[unit].nextSetBit(0));
  }

  /** The index after the unit's last node. */
  public int endOf(int unit) {
    return nodesOfUnit[unit].length();
  }

  /** The first index after {@code node} whose node is in other units. */
  public int endOfGroup(int node) {
    int next = groupStarts.nextSetBit(node + 1);
    return next < 0 ? Integer.MAX_VALUE : next;
  }

  /** For each switch, the links between it and {@code unit}. The array must not be changed. */
  public int[] distancesFrom(int unit) {
    int[] known = distances[unit];
    if (known == null) {
      known = tree.distancesFrom(unit);
      distances[unit] = known;
    }
    return known;
  }

  /** {@code nodes}, and all that share a leaf or a base block with one of them. */
  public BitSet widen(BitSet nodes) {
    BitSet wide = NodeSets.copy(nodes);
    for (int leaf : leaves) {
      if (nodesOfUnit[leaf].intersects(nodes)) {
        wide.or(nodesOfUnit[leaf]);
      }
    }
    return wide;
  }

  /** The first leaf or base block that has the node, or -1. */
  public int leafOf(int node) {
    return Arrays.stream(unitsOf(node)).filter(unit -> tree.level(unit) == 0).min().orElse(-1);
  }
}
