package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.gres.CountChooser;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.NodeClaim;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Picks the cores, devices and memory of one job on one chosen node. */
final class ShareBuilder {
  private final NodeFit fit;
  private final Demand demand;
  private final NodeShape shape;
  private final int tasks;
  private final int cpus;
  private final BitSet cores;
  private final List<Holding> holdings = new ArrayList<>();

  /** The node's {@code offer} must cover the tasks. */
  ShareBuilder(NodeFit fit, Offer offer, int tasks) {
    this.fit = fit;
    this.demand = fit.demand;
    this.shape = fit.shape;
    this.tasks = tasks;
    int forTasks = (demand.request().overcommit() ? 1 : tasks) * demand.cpusPerTask();
    this.cpus = isWhole() ? shape.cpus() : Math.max(forTasks, offer.leastCpus());
    this.cores = CoreChooser.choose(fit, offer, cpus);
  }

  private boolean isWhole() {
    return demand.claim() == NodeClaim.WHOLE_NODES;
  }

  /** How much of a GRES is near the job's cores. */
  long countBesideCores(GresRequest asked) {
    Affinity affinity = Affinity.of(fit);
    return affinity != null && affinity.isOf(asked)
        ? affinity.countBeside(fit.countBySocket(cores))
        : Long.MAX_VALUE;
  }

  /** {@code gres} has a count for each GRES of the request. */
  NodeShare build(String node, long[] gres) {
    if (isWhole()) {
      takeEveryGres();
    }
    for (int kind = 0; kind < gres.length && !isWhole(); kind++) {
      takeGres(demand.request().gres().get(kind), gres[kind]);
    }
    ImmutableIntArray.Builder ids = ImmutableIntArray.builder(cores.cardinality());
    for (int core = cores.nextSetBit(0); core >= 0; core = cores.nextSetBit(core + 1)) {
      ids.add(core);
    }
    boolean byCpu = demand.consumable.unit() == Consumable.Unit.CPU;
    return new NodeShare(
        node,
        tasks,
        byCpu ? cpus : cores.cardinality() * shape.cpusPerCore(),
        ids.build(),
        memory(byCpu ? cpus : cores.cardinality() * fit.paidThreads()),
        ImmutableList.copyOf(holdings));
  }

  /** An exclusive job gets every GRES, even unasked. Shards stay with their GPUs. */
  private void takeEveryGres() {
    List<GresRequest> asked = demand.request().gres();
    for (NodeGres gres : shape.gres()) {
      boolean leftOut =
          GresSpec.sharesGpus(gres.name())
              ? asked.stream().noneMatch(each -> each.name().equals(gres.name()))
              : gres.name().equals(GresSpec.GPU)
                  && asked.stream().anyMatch(each -> GresSpec.sharesGpus(each.name()));
      if (!leftOut) {
        holdings.addAll(
            gres.knowsDevices()
                ? fit.chooser(gres, GresUsage.NONE).takeAll()
                : CountChooser.take(gres, GresUsage.NONE, null, gres.configured()));
      }
    }
  }

  private void takeGres(GresRequest asked, long count) {
    NodeGres gres = shape.gres(asked.name()).orElseThrow();
    GresUsage used = fit.usage.gres().changed(holdings, 1);
    if (!gres.knowsDevices()) {
      holdings.addAll(CountChooser.take(gres, used, asked.type(), count));
      return;
    }
    DeviceChooser chooser = fit.chooser(gres, used);
    Affinity affinity = Affinity.of(fit);
    List<Integer> order =
        affinity != null && affinity.isOf(asked)
            ? affinity.preferred(count, fit.countBySocket(cores))
            : chooser.freeDevices(asked.type());
    holdings.addAll(chooser.take(count, asked.type(), order).orElseThrow());
  }

  private long memory(int paidCpus) {
    if (!demand.consumable.memory()) {
      return 0;
    }
    long each = demand.memory.mebibytes();
    long amount =
        switch (demand.memory.per()) {
          case NODE -> each;
          case CPU -> each * paidCpus;
          case GPU ->
              each
                  * holdings.stream()
                      .filter(holding -> holding.name().equals(GresSpec.GPU))
                      .mapToLong(Holding::count)
                      .sum();
        };
    return each == 0 ? shape.memory() : Math.min(amount, shape.memory());
  }
}
