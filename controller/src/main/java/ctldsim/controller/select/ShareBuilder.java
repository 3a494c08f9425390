package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;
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
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Picks the cores, devices and memory of one job on one chosen node. */
final class ShareBuilder {
  private final NodeFit fit;
  private final Demand demand;
  private final NodeShape shape;
  private final Allotment allotment;
  private final int tasks;
  private final int cpus;
  private final int[] coresOn;
  private final int cores;
  private boolean complete;

  ShareBuilder(NodeFit fit, Allotment allotment, int tasks, int cpus) {
    this.fit = fit;
    this.demand = fit.demand;
    this.shape = fit.shape;
    this.allotment = allotment;
    this.tasks = tasks;
    this.cpus = cpus;
    int count = demand.takesWholeNodes() ? shape.cores() : fit.coresTakenBy(cpus);
    this.coresOn =
        demand.takesWholeNodes()
            ? fit.cores.all()
            : CoreChooser.choose(fit, allotment.range().offer(), count);
    this.complete = Counts.sum(coresOn) == count;
    if (demand.consumable.unit() == Consumable.Unit.SOCKET) {
      int[] all = fit.cores.all();
      Arrays.setAll(coresOn, socket -> coresOn[socket] > 0 ? all[socket] : 0);
    }
    this.cores = Counts.sum(coresOn);
  }

  @SuppressWarnings("ReferenceEquality") // The nodes of one allotment are alike.
  boolean isFor(Allotment other, int otherTasks, int otherCpus) {
    return allotment == other && tasks == otherTasks && cpus == otherCpus;
  }

  /** Whether the node had all that was asked of it. */
  boolean isComplete() {
    return complete;
  }

  /**
   * Whether devices are picked with the nodes. GPUs with neither Type nor Cores are only counted
   * (scenario untyped-gpu-total-is-split-in-node-order).
   */
  boolean picksDevices(GresRequest asked) {
    NodeGres gres = gresOf(asked);
    return gres.knowsDevices()
        && (gres.isTyped()
            || gres.hasCores()
            || shape.gres().stream().anyMatch(other -> GresSpec.sharesGpus(other.name())));
  }

  long free(int kind) {
    return fit.stocks().get(kind).free;
  }

  /** The count of a GRES that goes by the node, the socket or the task. */
  long fixedCount(GresRequest asked) {
    return asked.perNode() > 0 ? asked.perNode() : demand.gres().leastOnNode(asked, tasks);
  }

  /** What it gives at first of a total, of which {@code spare} are left for it. */
  long firstShareOfTotal(int kind, long spare) {
    GresRequest asked = demand.request().gres().get(kind);
    if (!picksDevices(asked)) {
      return Math.max(1, Math.min(spare, free(kind)));
    }
    long count = Math.min(spare, allotment.gres().get(kind));
    int cpusEach = asked.name().equals(GresSpec.GPU) ? demand.request().cpusPerGpu() : 0;
    count = cpusEach > 0 ? Math.min(count, cores * fit.paidThreads() / cpusEach) : count;
    DeviceSockets devices = new DeviceSockets(fit, gresOf(asked), asked, fit.usage.gres());
    return Math.max(1, Math.min(count, devices.countBeside(coresOn)));
  }

  /**
   * {@code counts} has an entry for each GRES of the request, and {@code threadFactor} is from
   * {@link Shares#threadFactors}.
   */
  NodeShare build(String node, GresCount[] counts, int threadFactor) {
    List<Holding> holdings = new ArrayList<>();
    if (demand.takesWholeNodes()) {
      shape.gres().stream()
          .filter(this::comesWithNode)
          .forEach(gres -> holdings.addAll(allOf(gres)));
    }
    for (int kind = 0; kind < counts.length; kind++) {
      GresRequest asked = demand.request().gres().get(kind);
      if (demand.gres().isTakenByCount(asked)) {
        holdings.addAll(take(asked, counts[kind], holdings));
      }
    }
    boolean byCpu = demand.consumable.unit() == Consumable.Unit.CPU && !demand.takesWholeNodes();
    long memory = memory(byCpu ? cpus : paidCpus(threadFactor), holdings);
    complete &= memory <= fit.freeMemory();
    return new NodeShare(
        node,
        tasks,
        byCpu ? cpus : Math.min(cores * shape.cpusPerCore(), demand.usableCpusOf(shape)),
        coreIds(),
        Math.min(memory, shape.memory()),
        ImmutableList.copyOf(holdings));
  }

  private ImmutableIntArray coreIds() {
    return fit.cores.lowest(coresOn, allotment.range().offer().gres().skippedCores());
  }

  /**
   * An exclusive job gets every GRES, even unasked, but for those with {@code Flags=explicit}.
   * Shards stay with their GPUs.
   */
  private boolean comesWithNode(NodeGres gres) {
    List<GresRequest> asked = demand.request().gres();
    if (demand.gresRules.explicit().contains(gres.name())) {
      return false;
    }
    if (GresSpec.sharesGpus(gres.name())) {
      return asked.stream().anyMatch(each -> each.name().equals(gres.name()));
    }
    return !gres.name().equals(GresSpec.GPU)
        || asked.stream().noneMatch(each -> GresSpec.sharesGpus(each.name()));
  }

  private List<Holding> allOf(NodeGres gres) {
    return gres.knowsDevices()
        ? new DeviceChooser(gres, GresUsage.NONE, demand.gresRules).takeAll()
        : CountChooser.take(gres, GresUsage.NONE, null, gres.configured());
  }

  private List<Holding> take(GresRequest asked, GresCount count, List<Holding> taken) {
    NodeGres gres = gresOf(asked);
    GresUsage used = fit.usage.gres().changed(taken, 1);
    if (!gres.knowsDevices()) {
      return CountChooser.take(gres, used, asked.type(), count.total());
    }
    DeviceChooser chooser = new DeviceChooser(gres, used, demand.gresRules);
    List<Integer> order = chooser.freeDevices(asked.type());
    if (gres.hasCores()) {
      long[] quota = quotaBySocket(asked, count.near());
      order = new DeviceSockets(fit, gres, asked, used).inOrder(quota, coresOn, count.near());
    }
    GpuCores restricted = fit.cores.gpuCores;
    if (restricted != null && gres.hasCores() && asked.name().equals(GresSpec.GPU)) {
      order =
          new DeviceSockets(fit, gres, asked, used)
              .bringForward(restricted.gpusFor(coreIds()), order);
    }
    Optional<List<Holding>> devices = chooser.take(count.total(), asked.type(), order);
    complete &= devices.isPresent();
    return devices.orElse(List.of());
  }

  /** What each socket should give: by its tasks, by itself, or by its part of the job's cores. */
  private long[] quotaBySocket(GresRequest asked, long count) {
    long[] quota = new long[coresOn.length];
    int moreSockets =
        demand.request().socketsPerNode()
            - (int) Arrays.stream(coresOn).filter(used -> used > 0).count();
    for (int socket = 0; socket < quota.length && !GresSpec.sharesGpus(asked.name()); socket++) {
      if (asked.perNode() == 0 && asked.perSocket() > 0) {
        quota[socket] = coresOn[socket] > 0 || moreSockets-- > 0 ? asked.perSocket() : 0;
      } else if (asked.perNode() == 0 && asked.perTask() > 0) {
        quota[socket] = asked.perTask() * tasksBeginningIn(coresOn[socket]);
      } else {
        quota[socket] = count * coresOn[socket] / Math.max(1, cores);
      }
    }
    return quota;
  }

  /** A task counts for the socket where it begins (scenario gpus-per-task-fill-first-socket). */
  private int tasksBeginningIn(int socketCores) {
    if (demand.tasks.perCore() > 0) {
      return socketCores * demand.tasks.perCore();
    }
    boolean byCpu = demand.consumable.unit() == Consumable.Unit.CPU;
    int size = Math.max(1, (byCpu ? cpus : cores * shape.cpusPerCore()) / tasks);
    return size <= fit.paidThreads()
        ? socketCores * (fit.paidThreads() / size)
        : IntMath.divide(
            socketCores, Math.max(1, size / shape.cpusPerCore()), RoundingMode.CEILING);
  }

  private NodeGres gresOf(GresRequest asked) {
    return shape.gres(asked.name()).orElseThrow();
  }

  /** The CPUs of its cores for which the job is charged memory. */
  private int paidCpus(int threadFactor) {
    int threads = fit.paidThreads();
    if (threadFactor == 0) {
      return cores * threads;
    }
    int counted = cores * threads * threadFactor;
    return threads < shape.cpusPerCore()
        ? IntMath.divide(counted, shape.cpusPerCore(), RoundingMode.CEILING) * threads
        : counted;
  }

  private long memory(int paidCpus, List<Holding> holdings) {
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
    return each == 0 ? shape.memory() : amount;
  }
}
