package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.MemorySpec;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
import ctldsim.protocol.explain.NodeShortage.Cause;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.ResourceRequest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one node, in one state of use, can do for one demand. */
final class NodeFit {
  final Demand demand;
  final NodeShape shape;
  final NodeUsage usage;
  final FreeCores cores;

  /** How many CPUs of each core the job uses. */
  final int threads;

  private final boolean byTotals;
  private final int freeCores;
  private @Nullable ImmutableList<GresStock> stocks;

  /**
   * The fit of {@code node} if {@code usage} were its use.
   *
   * @param row the row that the job joins if it shares CPUs
   * @param byTotals judge GRES by slurm.conf's totals, as the test at submission does
   */
  NodeFit(Demand demand, Node node, NodeUsage usage, @Nullable Row row, boolean byTotals) {
    this.demand = demand;
    this.shape = node.shape();
    this.usage = usage;
    this.cores = new FreeCores(demand, node, usage, row);
    this.threads = demand.tasks.threadsOn(shape);
    this.byTotals = byTotals;
    this.freeCores = cores.count();
  }

  /** What it lacks for the job's least share, and will lack until something on it is freed. */
  @Nullable NodeMisfit shortage() {
    NodeMisfit misfit = misfitOfShape(demand.request());
    if (misfit != null) {
      return misfit;
    }
    if (demand.takesWholeNodes() && (!cores.areAllFree() || usage.gres().isInUse())) {
      return NodeMisfit.EXCLUSIVE_USE;
    }
    if (leastMemory() > freeMemory()) {
      return NodeMisfit.of(Cause.MEMORY, leastMemory(), freeMemory());
    }
    int allowed = cores.cpusLeftToPartition();
    if (demand.takesWholeNodes() && allowed < freeCpus()) {
      return NodeMisfit.of(Cause.CPUS, freeCpus(), allowed);
    }
    int cpus = withinCoreSpec(Math.min(freeCores * threads, allowed));
    if (cpus < demand.leastCpusPerNode()) {
      return NodeMisfit.of(Cause.CPUS, demand.leastCpusPerNode(), cpus);
    }
    for (int kind = 0; kind < demand.request().gres().size() && misfit == null; kind++) {
      misfit = stocks().get(kind).shortage(cpus);
    }
    return misfit;
  }

  /**
   * The offer of a node without a {@link #shortage}.
   *
   * @param mostCpus what an earlier try has cut its CPUs down to
   */
  FitResult offer(PlacementMode mode, Outstanding outstanding, int mostCpus) {
    int room = withinCoreSpec(Math.min(cpusOfTasks(), cores.cpusLeftToPartition()));
    int least = demand.leastOfferedCpus();
    if (room < least) {
      return NodeMisfit.of(Cause.CPUS, least, room);
    }
    int paid = cpusWithMemory(room);
    if (paid < least) {
      long needed = memoryFor(demand.takesWholeNodes() ? room : least);
      return NodeMisfit.of(Cause.MEMORY, needed, freeMemory());
    }
    if (demand.request().gres().isEmpty()) {
      return new Offer(paid, paid, demand.leastCutCpus(), unit(), freeCpus(), Offer.Gres.NONE);
    }
    return new GresFit(this, mode, Math.min(paid, mostCpus)).offer(outstanding);
  }

  private int withinCoreSpec(int cpus) {
    return demand.request().coreSpec() == null
        ? cpus
        : Math.min(cpus, demand.usableCpusOf(shape) * threads / shape.cpusPerCore());
  }

  /** What it has of each GRES of the request. */
  ImmutableList<GresStock> stocks() {
    if (stocks == null) {
      ImmutableList.Builder<GresStock> all = ImmutableList.builder();
      demand.request().gres().forEach(asked -> all.add(new GresStock(this, asked, byTotals)));
      stocks = all.build();
    }
    return stocks;
  }

  private @Nullable NodeMisfit misfitOfShape(ResourceRequest request) {
    if (shape.coresPerSocket() < request.coresPerSocket()) {
      return NodeMisfit.of(
          Cause.CORES_PER_SOCKET, request.coresPerSocket(), shape.coresPerSocket());
    }
    if (shape.cpusPerCore() < request.threadsPerCore()) {
      return NodeMisfit.of(Cause.THREADS_PER_CORE, request.threadsPerCore(), shape.cpusPerCore());
    }
    if (request.socketsPerNode() > 0) {
      long open = Arrays.stream(cores.bySocket()).filter(free -> free > 0).count();
      if (open < request.socketsPerNode()) {
        return NodeMisfit.of(Cause.SOCKETS, request.socketsPerNode(), open);
      }
    }
    return shape.tmpDisk() < request.tmpDisk()
        ? NodeMisfit.of(Cause.TMP_DISK, request.tmpDisk(), shape.tmpDisk())
        : null;
  }

  /** The free CPUs that whole tasks could fill. A job with GRES is held to its tasks only later. */
  private int cpusOfTasks() {
    ResourceRequest request = demand.request();
    int size = demand.tasks.cpusEach();
    int usable = request.tasksPerSocket() > 0 ? Counts.sum(coresOn()) : freeCores;
    boolean hasGres = !request.gres().isEmpty();
    if (hasCoresByTask()) {
      int rest = hasGres ? usable % coresFor(size) * threads : 0;
      return usable / coresFor(size) * size + rest;
    }
    if (hasGres) {
      return usable * threads;
    }
    int tasks = usable * threads / size;
    if (request.tasksPerSocket() > 0) {
      tasks = Math.min(tasks, tasksWithinSocketLimit());
    }
    if (request.tasksPerNode() > 0 && demand.claim() != NodeClaim.WHOLE_NODES) {
      tasks = Math.min(tasks, request.tasksPerNode());
    }
    return Math.max(tasks * size, Math.min(request.minCpusPerNode(), usable * threads));
  }

  private int tasksWithinSocketLimit() {
    int most = demand.request().tasksPerSocket();
    return Arrays.stream(cores.bySocket()).map(free -> Math.min(free * threads, most)).sum();
  }

  /** The cores of each socket that the job could use, within {@code --ntasks-per-socket}. */
  int[] coresOn() {
    int[] usable = cores.bySocket();
    int most = coresFor((long) demand.request().tasksPerSocket() * demand.tasks.cpusEach());
    for (int socket = 0; socket < usable.length && most > 0; socket++) {
      usable[socket] = Math.min(usable[socket], most);
    }
    return usable;
  }

  /** With one task to a core, a task of several cores leaves the rest of its last one unused. */
  private boolean hasCoresByTask() {
    return demand.tasks.perCore() == 1 && demand.tasks.cpusEach() > threads;
  }

  /** The cores that tasks with so many CPUs in all occupy. */
  int coresTakenBy(int cpus) {
    int size = demand.tasks.cpusEach();
    return hasCoresByTask() ? cpus / size * coresFor(size) + coresFor(cpus % size) : coresFor(cpus);
  }

  /** The most cores that the tasks of a job without GRES could fill. */
  int coresOfTasks() {
    return coresTakenBy(cpusOfTasks());
  }

  private int coresFor(long cpus) {
    return (int) ((cpus + threads - 1) / threads);
  }

  int freeCpus() {
    return freeCores * shape.cpusPerCore();
  }

  /** The fewest CPUs that it can be given: a core's, or under CR_Socket a socket's. */
  int unit() {
    return threads
        * (demand.consumable.unit() == Consumable.Unit.SOCKET ? shape.coresPerSocket() : 1);
  }

  /** How many CPUs of each core it pays memory for. Only {@code --threads-per-core} lowers that. */
  int paidThreads() {
    int asked = demand.request().threadsPerCore();
    return asked > 0 ? Math.min(asked, shape.cpusPerCore()) : shape.cpusPerCore();
  }

  long freeMemory() {
    return shape.memory() - usage.memory();
  }

  /** Even where memory is not counted, a node must have the amount that is written. */
  private long leastMemory() {
    long amount = demand.memory.mebibytes();
    return switch (demand.memory.per()) {
      case NODE -> amount > 0 ? amount : shape.memory();
      case CPU -> amount;
      case GPU -> Math.min(0, freeMemory());
    };
  }

  private long memoryFor(int cpus) {
    boolean byCpu = demand.consumable.unit() == Consumable.Unit.CPU;
    return demand.memory.mebibytes() * (byCpu ? cpus : coresFor(cpus) * paidThreads());
  }

  /**
   * Of {@code cpus}, those for which there is memory by the CPU, in whole tasks (scenario
   * memory-by-cpu-rounds-offer-before-gpu-split). A job of whole nodes needs it for all.
   */
  private int cpusWithMemory(int cpus) {
    MemorySpec memory = demand.memory;
    if (!demand.consumable.memory()
        || memory.per() != MemorySpec.Per.CPU
        || memory.mebibytes() == 0) {
      return cpus;
    }
    long affordable = freeMemory() / memory.mebibytes();
    if (demand.takesWholeNodes() && affordable < cpus) {
      return 0;
    }
    boolean byCpu = demand.consumable.unit() == Consumable.Unit.CPU;
    if (!byCpu && demand.tasks.perCore() == 1 && demand.tasks.cpusEach() == 1) {
      return (int) Math.min(cpus, affordable / shape.cpusPerCore());
    }
    int step = byCpu ? 1 : demand.tasks.limitsThreads() ? threads : unit();
    long unpaid = (Math.max(0, cpus - affordable) + step - 1) / step * step;
    return (int) Math.max(0, cpus - unpaid) / demand.tasks.cpusEach() * demand.tasks.cpusEach();
  }
}
