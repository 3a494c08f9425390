package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.gres.CountChooser;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.gres.GresUsage;
import ctldsim.controller.gres.NodeGres;
import ctldsim.controller.job.GresRequest;
import ctldsim.controller.job.NodeClaim;
import ctldsim.controller.node.NodeShape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Picks the devices, cores and memory of one job on one chosen node. */
final class ShareBuilder {
  private final NodeFit fit;
  private final Demand demand;
  private final NodeShape shape;
  private final List<Holding> holdings = new ArrayList<>();
  private final BitSet deviceSockets = new BitSet();

  private ShareBuilder(NodeFit fit) {
    this.fit = fit;
    this.demand = fit.demand;
    this.shape = fit.shape;
  }

  /** {@code gres} has a count for each GRES of the request. The node's offer must cover it all. */
  static NodeShare build(NodeFit fit, String node, int tasks, long[] gres) {
    ShareBuilder builder = new ShareBuilder(fit);
    return fit.demand.claim() == NodeClaim.WHOLE_NODES
        ? builder.wholeNode(node, tasks)
        : builder.part(node, tasks, gres);
  }

  /** An exclusive job gets every CPU and every GRES, even unasked. Shards stay with their GPUs. */
  private NodeShare wholeNode(String node, int tasks) {
    boolean asksForParts =
        demand.request().gres().stream().anyMatch(asked -> GresSpec.sharesGpus(asked.name()));
    for (NodeGres gres : shape.gres()) {
      boolean isAsked =
          demand.request().gres().stream().anyMatch(asked -> asked.name().equals(gres.name()));
      boolean leftOut =
          GresSpec.sharesGpus(gres.name())
              ? !isAsked
              : gres.name().equals(GresSpec.GPU) && asksForParts;
      if (!leftOut) {
        holdings.addAll(
            gres.knowsDevices()
                ? fit.chooser(gres, GresUsage.NONE).takeAll()
                : CountChooser.take(gres, GresUsage.NONE, null, gres.configured()));
      }
    }
    ImmutableIntArray cores = ImmutableIntArray.copyOf(IntStream.range(0, shape.cores()));
    return share(node, tasks, shape.cpus(), cores);
  }

  private NodeShare part(String node, int tasks, long[] gres) {
    List<GresRequest> asked = demand.request().gres();
    long gpus = 0;
    for (int place = 0; place < gres.length; place++) {
      gpus += asked.get(place).name().equals(GresSpec.GPU) ? gres[place] : 0;
    }
    int forTasks = (demand.request().overcommit() ? 1 : tasks) * demand.cpusPerTask();
    int cpus =
        (int)
            Math.max(
                Math.max(forTasks, demand.request().minCpusPerNode()), gpus * demand.cpusPerGpu);
    int threads = demand.threadsOn(shape);
    int coreCount = (cpus + threads - 1) / threads;
    List<Integer> freeCores = fit.freeCores();
    for (int place = 0; place < gres.length; place++) {
      takeGres(asked.get(place), gres[place], coreCount, freeCores);
    }
    ImmutableIntArray cores = takeCores(freeCores, coreCount);
    boolean chargedByCpu = demand.consumable.unit() == Consumable.Unit.CPU;
    return share(node, tasks, chargedByCpu ? cpus : cores.length() * shape.cpusPerCore(), cores);
  }

  private void takeGres(GresRequest asked, long count, int cores, List<Integer> freeCores) {
    NodeGres gres = shape.gres(asked.name()).orElseThrow();
    GresUsage used = fit.usage.gres().changed(holdings, 1);
    if (!gres.knowsDevices()) {
      holdings.addAll(CountChooser.take(gres, used, asked.type(), count));
      return;
    }
    DeviceChooser chooser = fit.chooser(gres, used);
    List<Integer> order =
        new Affinity(shape, gres, freeCores)
            .preferred(
                chooser.freeDevices(asked.type()), count, cores, demand.request().enforceBinding());
    for (Holding holding : chooser.take(count, asked.type(), order).orElseThrow()) {
      holdings.add(holding);
      if (holding instanceof Holding.Devices devices) {
        devices
            .indices()
            .forEach(device -> deviceSockets.or(shape.socketsOf(gres.devices().get(device))));
      }
    }
  }

  private ImmutableIntArray takeCores(List<Integer> free, int count) {
    List<Integer> order = free;
    if (count < free.size()) {
      order = new ArrayList<>(takesLowestCores() ? free : socketBySocket(free));
      order.sort(
          Comparator.<Integer>comparingInt(fit.usage::jobsOnCore)
              .thenComparing(core -> !deviceSockets.get(shape.socketOf(core))));
    }
    BitSet taken = new BitSet();
    order.subList(0, Math.min(count, order.size())).forEach(taken::set);
    if (demand.consumable.unit() == Consumable.Unit.SOCKET) {
      for (int core : taken.stream().toArray()) {
        int first = shape.socketOf(core) * shape.coresPerSocket();
        taken.set(first, Math.min(first + shape.coresPerSocket(), shape.cores()));
      }
    }
    return ImmutableIntArray.copyOf(taken.stream());
  }

  private boolean takesLowestCores() {
    return demand.consumable.packsCores()
        || demand.consumable.unit() == Consumable.Unit.SOCKET
        || shape.coresPerSocket() == 1
        || holdings.stream().anyMatch(holding -> holding instanceof Holding.AwaitingDevices);
  }

  /** Slurm's default layout: each task on one socket, and the sockets in turn. */
  private List<Integer> socketBySocket(List<Integer> free) {
    int threads = demand.threadsOn(shape);
    int coresPerTask = (demand.cpusPerTask() + threads - 1) / threads;
    int[] seenOnSocket = new int[shape.sockets()];
    int[] round = new int[shape.cores()];
    free.forEach(core -> round[core] = seenOnSocket[shape.socketOf(core)]++ / coresPerTask);
    return ImmutableList.sortedCopyOf(Comparator.comparingInt(core -> round[core]), free);
  }

  private NodeShare share(String node, int tasks, int cpus, ImmutableIntArray cores) {
    return new NodeShare(node, tasks, cpus, cores, memory(cpus), ImmutableList.copyOf(holdings));
  }

  private long memory(int cpus) {
    if (!demand.consumable.memory()) {
      return 0;
    }
    long each = demand.memory.mebibytes();
    long amount =
        switch (demand.memory.per()) {
          case NODE -> each;
          case CPU ->
              each
                  * Math.min(
                      cpus,
                      cpus / shape.cpusPerCore() * demand.threadsOn(shape)
                          + cpus % shape.cpusPerCore());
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
