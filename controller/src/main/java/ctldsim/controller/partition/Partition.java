package ctldsim.controller.partition;

import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.process.User;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import java.util.BitSet;

/** The controller's record of a partition. A change replaces it, so jobs refer to it by name. */
public final class Partition {
  private final PartitionConf conf;
  private final BitSet nodes;
  private final long cpus;
  private final long memory;
  private final int mostCpusPerNode;
  private final int mostCoresPerNode;
  private final long firstNodeMemory;

  Partition(PartitionConf conf, NodeTable table) {
    this.conf = conf;
    this.nodes = table.setOf(conf.nodes());
    this.cpus = nodes.stream().mapToLong(index -> table.get(index).shape().cpus()).sum();
    this.mostCpusPerNode =
        nodes.stream().map(index -> table.get(index).shape().cpus()).max().orElse(0);
    this.mostCoresPerNode =
        nodes.stream().map(index -> table.get(index).shape().cores()).max().orElse(0);
    this.firstNodeMemory = nodes.isEmpty() ? 0 : table.get(nodes.nextSetBit(0)).shape().memory();
    this.memory = nodes.stream().mapToLong(index -> table.get(index).conf().realMemory()).sum();
  }

  public String name() {
    return conf.name();
  }

  public PartitionConf conf() {
    return conf;
  }

  /** A copy of the set of its nodes. */
  public BitSet nodes() {
    return NodeSets.copy(nodes);
  }

  public boolean contains(Node node) {
    return nodes.get(node.index());
  }

  /**
   * Whether a user without privileges sees it unasked: it is not Hidden, and allows their group.
   */
  public boolean isListedFor(User user) {
    return !conf.hidden() && (conf.allowGroups().isEmpty() || user.isInAnyOf(conf.allowGroups()));
  }

  public boolean hasAnyOf(BitSet others) {
    return nodes.intersects(others);
  }

  public boolean overlaps(Partition other) {
    return nodes.intersects(other.nodes);
  }

  public int nodeCount() {
    return conf.nodes().size();
  }

  public long cpus() {
    return cpus;
  }

  public int mostCpusPerNode() {
    return mostCpusPerNode;
  }

  public int mostCoresPerNode() {
    return mostCoresPerNode;
  }

  /** {@code memory} as limits count it: {@code --mem=0} stands for that of the first node. */
  public MemorySpec spelledOut(MemorySpec memory) {
    return memory.per() == MemorySpec.Per.NODE && memory.mebibytes() == 0
        ? new MemorySpec(MemorySpec.Per.NODE, firstNodeMemory)
        : memory;
  }

  /** In MiB. */
  public long memory() {
    return memory;
  }
}
