package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.protocol.node.NodeFlag;
import java.util.ArrayList;
import java.util.Arrays;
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
  private final List<BitSet> byPower = List.of(up, booting, off);
  private ImmutableList<BitSet> byWeight = ImmutableList.of();
  private final long[][] powerWords = new long[3][0];
  private long[][] weightWords = new long[0][];
  private int nodeDescriptions = -1;
  private long version;

  NodeRanks(NodeTable nodes, boolean keepsWeights) {
    this.keepsWeights = keepsWeights;
    this.nodes = nodes;
    nodes.all().forEach(this::classify);
    nodes.listeners().onStatus(this::classify);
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
    int place = node.index() / Long.SIZE;
    for (int power = 0; power < powerWords.length; power++) {
      if (place >= powerWords[power].length) {
        powerWords[power] = Arrays.copyOf(powerWords[power], nodes.indexLimit() / Long.SIZE + 1);
      }
      powerWords[power][place] &= ~(1L << node.index());
      powerWords[power][place] |= byPower.get(power).get(node.index()) ? 1L << node.index() : 0;
    }
  }

  /** How many ranks there may be. Some have no node. */
  int count() {
    return (off.isEmpty() ? booting.isEmpty() ? 1 : 2 : 3) * weights().size();
  }

  /** The words of the nodes that share the state of power of {@code rank}, below the count. */
  long[] byPowerOf(int rank) {
    return powerWords[rank / weightWords.length];
  }

  /** The same for its weight. */
  long[] byWeightOf(int rank) {
    return weightWords[rank % weightWords.length];
  }

  /** {@code pool} cut into its ranks, best first. */
  List<BitSet> of(BitSet pool) {
    if (weights().size() == 1 && !off.intersects(pool) && !booting.intersects(pool)) {
      return List.of(pool);
    }
    List<Rank> ranks = new ArrayList<>();
    for (BitSet power : byPower) {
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
      weightWords = byWeight.stream().map(BitSet::toLongArray).toArray(long[][]::new);
    }
    return byWeight;
  }
}
