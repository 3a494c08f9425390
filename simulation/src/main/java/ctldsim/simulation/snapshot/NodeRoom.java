package ctldsim.simulation.snapshot;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import java.util.BitSet;
import java.util.Optional;

/** What the restored jobs have left of one node. */
final class NodeRoom {
  final NodeShape shape;
  final GresHoldings gres;
  private final NodeConf conf;
  private final BitSet busyCores = new BitSet();
  private final BitSet special = new BitSet();
  private long usedMemory;

  NodeRoom(NodeConf conf, ImmutableList<NodeGres> gres) {
    this.conf = conf;
    this.shape = NodeShape.of(conf, gres);
    this.gres = new GresHoldings(gres);
    Ranges.parse(conf.specialCpus()).forEach(cpu -> special.set(cpu / conf.threadsPerCore()));
  }

  /** CPU_IDs count every thread. The controller numbers its cores without the specialized ones. */
  BitSet coresOf(ImmutableIntArray cpuIds) {
    BitSet cores = new BitSet();
    cpuIds.forEach(
        cpu -> {
          int core = cpu / conf.threadsPerCore();
          cores.set(special.isEmpty() ? core : core - special.get(0, core).cardinality());
        });
    return cores;
  }

  /** So many cores: those that are {@code named} and free, then the lowest free ones. */
  Optional<ImmutableIntArray> findCores(BitSet named, int count, boolean mayShare) {
    BitSet free = new BitSet();
    free.set(0, shape.cores());
    BitSet cores = (BitSet) named.clone();
    cores.and(free);
    free.andNot(busyCores);
    if (!mayShare) {
      cores.and(free);
    }
    free.stream().takeWhile(core -> cores.cardinality() < count).forEach(cores::set);
    while (mayShare && cores.cardinality() < Math.min(count, shape.cores())) {
      cores.set(cores.nextClearBit(0));
    }
    return cores.cardinality() < count
        ? Optional.empty()
        : Optional.of(ImmutableIntArray.copyOf(cores.stream()));
  }

  long freeMemory() {
    return Math.max(0, conf.realMemory() - usedMemory);
  }

  int allocatedCpus() {
    return busyCores.cardinality() * shape.cpusPerCore();
  }

  void book(NodeShare share) {
    share.cores().forEach(busyCores::set);
    usedMemory += share.memory();
    share.gres().forEach(gres::book);
  }
}
