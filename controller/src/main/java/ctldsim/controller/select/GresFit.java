package ctldsim.controller.select;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.ImmutableLongArray;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.protocol.explain.NodeShortage.Cause;
import ctldsim.protocol.job.GresRequest;
import java.util.List;

/** The offer of one node to a job with GRES, whose CPUs, tasks and GRES bound one another. */
final class GresFit {
  private final NodeFit fit;
  private final Demand demand;
  private final PlacementMode mode;
  private final List<GresStock> stocks;
  private final int usableCpus;
  private final int threads;
  private final int fewestTasks;
  private final SocketRoom room;
  private final long[] counts;
  private int tasks;
  private ImmutableIntArray skippedCores = ImmutableIntArray.of();

  GresFit(NodeFit fit, PlacementMode mode, int usableCpus) {
    this.fit = fit;
    this.demand = fit.demand;
    this.mode = mode;
    this.stocks = fit.stocks();
    this.usableCpus = usableCpus;
    this.threads = fit.paidThreads();
    this.fewestTasks = demand.tasks.multiple();
    this.room = new SocketRoom(fit.coresOn(), threads, usableCpus);
    this.counts = new long[stocks.size()];
    this.tasks = demand.tasks.mostOn(fit.shape, usableCpus);
  }

  FitResult offer(Outstanding outstanding) {
    for (int kind = 0; kind < counts.length; kind++) {
      GresStock stock = stocks.get(kind);
      counts[kind] = inReach(stock, wanted(stock, outstanding.gres().get(kind), outstanding));
      long least = demand.gres().leastOnNode(stock.asked, fewestTasks);
      if (counts[kind] < least) {
        return stock.lack(least, counts[kind]);
      }
      tasks = Math.min(tasks, tasksServedBy(stock, counts[kind]));
    }
    tasks -= tasks % fewestTasks;
    if (isBound()) {
      room.giveUpFarCores(0);
    }
    giveUpRestrictedCores();
    int cores;
    do {
      cores = tasks == 0 ? 0 : settleTasksAndCores();
    } while (giveUpRestrictedCores());
    if (tasks == 0
        || cores > room.cores()
        || (demand.enforcesBinding() && cores * threads > room.cpus())) {
      return NodeMisfit.of(
          Cause.CPUS, Math.max(demand.leastCpusPerNode(), cores * threads), room.cpus());
    }
    if (demand.consumable.unit() != Consumable.Unit.SOCKET && hasDevices()) {
      room.narrowTo(cores);
    }
    return offerWith(
        demand.cpusPerGpu > 0 || (demand.enforcesBinding() && hasDevices()) ? cores : 0);
  }

  /** Keeps as many restricted cores as the GPUs bring, and returns whether it had more. */
  @CanIgnoreReturnValue
  private boolean giveUpRestrictedCores() {
    GpuCores restricted = fit.cores.gpuCores;
    if (restricted == null) {
      return false;
    }
    long gpus = 0;
    for (int kind = 0; kind < counts.length; kind++) {
      gpus += GpuCores.isOnGpu(stocks.get(kind).asked) ? counts[kind] : 0;
    }
    int[] surplus =
        restricted.surplus(
            fit.cores.lowest(room.bySocket().toArray(), skippedCores), gpus, room::needs);
    for (int core : surplus) {
      room.giveUp(fit.shape.socketOf(core), room.cores() - 1);
    }
    skippedCores = ImmutableIntArray.builder().addAll(skippedCores).addAll(surplus).build();
    return surplus.length > 0;
  }

  /** Whether the job may have cores only on the sockets of its devices. */
  private boolean isBound() {
    return mode == PlacementMode.ALIGNED || demand.enforcesBinding();
  }

  private boolean hasDevices() {
    for (GresStock stock : stocks) {
      if (fit.shape.gres(stock.asked.name()).orElseThrow().knowsDevices()) {
        return true;
      }
    }
    return false;
  }

  /** The CPUs that go with each one in this try, or 0 if they are independent. */
  private int cpusEach(GresStock stock) {
    return stock.cpusEach() == 0 && mode == PlacementMode.ALIGNED
        ? demand.gres().evenCpusEach(stock.asked)
        : stock.cpusEach();
  }

  /** Of a total, what is {@code missing} less one for each node that must follow. */
  private long wanted(GresStock stock, long missing, Outstanding outstanding) {
    GresRequest asked = stock.asked;
    if (demand.gres().total(asked) == 0) {
      return asked.perNode() > 0 ? asked.perNode() : stock.ceiling();
    }
    long share =
        missing > 0
            ? missing - Math.max(0, outstanding.nodes() - 1)
            : demand.gres().leastOnNode(asked, 1);
    if (asked.perTask() > 0) {
      return Longs.min(share, asked.perTask() * tasks, stock.ceiling());
    }
    return share > 0 ? Math.min(share, stock.ceiling()) : stock.ceiling();
  }

  /** Goes through the sockets, the roomiest first, and needs each until their devices suffice. */
  private long inReach(GresStock stock, long wanted) {
    int cpusEach = cpusEach(stock);
    long reached = stock.anywhere;
    for (int socket : room.roomiestFirst()) {
      long local = stock.on(socket);
      if (isBound() && cpusEach > 0) {
        local = Math.min(local, room.coresOn(socket) * threads / cpusEach);
      }
      if (mode == PlacementMode.ALIGNED && stock.anywhere + local == 0) {
        room.giveUp(socket, coresFor((long) fewestTasks * demand.tasks.cpusEach()));
      }
      if (!isBound() || room.coresOn(socket) > 0) {
        if (stock.anywhere > 0 || (local > 0 && reached < wanted)) {
          room.need(socket);
        }
        reached += local;
      }
    }
    long paidFor = cpusEach > 0 ? room.cpus() / cpusEach : Long.MAX_VALUE;
    return Longs.min(reached, wanted, paidFor, stock.usable());
  }

  private int tasksServedBy(GresStock stock, long count) {
    long served = Integer.MAX_VALUE;
    long cpus = count * cpusEach(stock);
    if (cpus > 0) {
      served =
          cpus < demand.leastCpusPerNode()
              ? fewestTasks
              : Math.max(fewestTasks, cpus / demand.tasks.cpusEach());
    }
    long perTask = stock.asked.perTask();
    return (int) (perTask > 0 ? Math.min(served, count / perTask) : served);
  }

  /**
   * Holds the tasks to the cores that are left, and returns the cores that they and the GRES need.
   * A node with too few cores for its least tasks still offers one task fewer, and so can be taken
   * in vain (scenario gpu-total-keeps-cpus-cut-in-first-try).
   */
  private int settleTasksAndCores() {
    int size = demand.tasks.cpusEach();
    size = demand.tasks.perCore() == 1 ? coresFor(size) * threads : size;
    int fitting = room.cores() * threads / size;
    if (!demand.request().overcommit()) {
      tasks = Math.min(tasks, Math.max(fitting, fewestTasks - 1));
    }
    int withCpus = demand.request().overcommit() ? Math.min(tasks, fitting) : tasks;
    int cores = tasks < fewestTasks ? tasks * size : coresFor((long) withCpus * size);
    long gresCpus = 0;
    for (int kind = 0; kind < counts.length; kind++) {
      GresRequest asked = stocks.get(kind).asked;
      if (asked.perTask() > 0 && asked.perNode() == 0) {
        counts[kind] = Math.min(counts[kind], tasks * asked.perTask());
      }
      gresCpus += counts[kind] * cpusEach(stocks.get(kind));
    }
    tasks = gresCpus > 0 ? (int) Math.min(tasks, gresCpus) : tasks;
    return Ints.max(
        cores,
        coresFor(Math.max(gresCpus, demand.request().minCpusPerNode())),
        demand.enforcesBinding() && hasDevices() ? room.neededSockets() : 1);
  }

  private int coresFor(long cpus) {
    return (int) ((cpus + threads - 1) / threads);
  }

  /**
   * With CPUs by the GPU, or under enforce-binding, a job is charged the {@code boundCores} of all
   * that it could have used on the node (scenario cpus-per-gpu-bound-the-tasks).
   */
  private Offer offerWith(int boundCores) {
    int cpus = room.cpus();
    if (demand.cpusPerGpu == 0
        && (demand.tasks.cpusEach() > 1 || !demand.consumable.oneTaskPerCore())) {
      long forTasks =
          Math.max((long) tasks * demand.tasks.cpusEach(), demand.request().minCpusPerNode());
      cpus = (int) Math.min(cpus, Math.max(forTasks, (long) boundCores * threads));
    }
    long freeGpus = 0;
    long usefulGpus = 0;
    for (GresStock stock : stocks) {
      freeGpus += stock.isGpu() ? stock.usable() : 0;
      usefulGpus += stock.isGpu() ? stock.useful(fit.coresOn()) : 0;
    }
    int boundCpus = boundCores * fit.threads;
    return new Offer(
        cpus,
        Math.min(usableCpus, room.cores() * fit.shape.cpusPerCore()),
        Math.max(demand.leastCutCpus(), boundCpus),
        fit.unit(),
        fit.freeCpus(),
        new Offer.Gres(
            ImmutableLongArray.copyOf(counts),
            tasks,
            boundCpus,
            room.bySocket(),
            skippedCores,
            usableCpus * freeGpus,
            usefulGpus));
  }
}
