package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.protocol.node.NodeFlag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The order in which groups of nodes are tried: those that are up, then booting, then off, and only
 * within each of these the lowest Weight first.
 */
final class NodeRanks {
  private record Rank(BitSet power, BitSet weight) {
    BitSet among(BitSet pool) {
      BitSet rank = NodeSets.both(pool, power);
      rank.and(weight);
      return rank;
    }
  }

  private final NodeTable nodes;
  private final boolean keepsWeights;
  private final BitSet up = new BitSet();
  private final BitSet booting = new BitSet();
  private final BitSet off = new BitSet();
  private ImmutableList<BitSet> byWeight = ImmutableList.of();
  private int nodeDescriptions = -1;
  private long version;

  NodeRanks(NodeTable nodes, boolean keepsWeights) {
    this.keepsWeights = keepsWeights;
    this.nodes = nodes;
    nodes.all().forEach(this::classify);
    nodes.listenToStatus(this::classify);
  }

  /** Changes whenever a node may have moved between up, booting and off. */
  long version() {
    return version;
  }

  private void classify(Node node) {
    version++;
    off.set(node.index(), node.has(NodeFlag.POWERED_DOWN) || node.has(NodeFlag.POWERING_DOWN));
    booting.set(node.index(), node.has(NodeFlag.POWERING_UP) && !off.get(node.index()));
    up.set(node.index(), !node.status().isInPowerCycle());
  }

  /** Whether all nodes are of one rank. */
  boolean areAllEqual() {
    return off.isEmpty() && booting.isEmpty() && weights().size() == 1;
  }

  /** {@code pool} cut into its ranks, best first. */
  List<BitSet> of(BitSet pool) {
    if (weights().size() == 1 && !off.intersects(pool) && !booting.intersects(pool)) {
      return List.of(pool);
    }
    List<Rank> ranks = new ArrayList<>();
    for (BitSet power : List.of(up, booting, off)) {
      if (power.intersects(pool)) {
        for (BitSet weight : weights()) {
          ranks.add(new Rank(power, weight));
        }
      }
    }
    // Most jobs find room in the first rank, so each is made only when it is read.
    return Lists.transform(ranks, rank -> rank.among(pool));
  }

  private ImmutableList<BitSet> weights() {
    if (nodeDescriptions != nodes.descriptionVersion() || !keepsWeights) {
      nodeDescriptions = nodes.descriptionVersion();
      Map<Long, BitSet> sets = new TreeMap<>();
      for (Node node : nodes.all()) {
        sets.computeIfAbsent(node.conf().weight(), weight -> new BitSet()).set(node.index());
      }
      byWeight = ImmutableList.copyOf(sets.values());
    }
    return byWeight;
  }
}
