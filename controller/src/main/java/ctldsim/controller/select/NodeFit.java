package ctldsim.controller.select;

import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
import ctldsim.protocol.explain.NodeShortage;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.ResourceRequest;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What one node, in one state of use, can do for one demand. */
final class NodeFit {
  final Demand demand;
  final NodeShape shape;
  final NodeUsage usage;
  final PlacementMode mode;
  private final DeviceChooser.SharingRules rules;

  NodeFit(
      Demand demand,
      NodeShape shape,
      NodeUsage usage,
      PlacementMode mode,
      DeviceChooser.SharingRules rules) {
    this.demand = demand;
    this.shape = shape;
    this.usage = usage;
    this.mode = mode;
    this.rules = rules;
  }

  /**
   * Its offer, or the cause for which it lacks room for the job's least share.
   *
   * @param byTotals judge GRES by slurm.conf's totals, as the test at submission does
   */
  FitResult offer(boolean byTotals) {
    ResourceRequest request = demand.request();
    NodeMisfit misfit = misfitOfShape(request);
    if (misfit != null) {
      return misfit;
    }
    if (leastMemory() > freeMemory()) {
      return NodeMisfit.of(NodeShortage.Cause.MEMORY, leastMemory(), freeMemory());
    }
    int cores = freeCoreCount();
    int allowed = allowedCpus(cores);
    if (allowed < demand.leastCpusPerNode()) {
      return NodeMisfit.of(
          NodeShortage.Cause.CPUS, demand.leastCpusPerNode(), Math.max(0, allowed));
    }
    int cpus = cpusWithMemory(allowed);
    if (cpus < demand.leastCpusPerNode()) {
      return NodeMisfit.of(NodeShortage.Cause.MEMORY, memoryForLeastCpus(allowed), freeMemory());
    }
    int freeCpus = cores * shape.cpusPerCore();
    if (!request.gres().isEmpty()) {
      return new GresFit(this, cpus).offer(freeCpus, byTotals);
    }
    int tasks = tasksOn(cpus);
    int used = demand.claim() == NodeClaim.WHOLE_NODES ? cpus / demand.cpusPerTask() : tasks;
    int least = demand.leastCpusPerNode();
    return new Offer(
        Math.max(least, used * demand.cpusPerTask()),
        least,
        tasks,
        threads(),
        unit(),
        freeCpus,
        Offer.Gres.NONE);
  }

  int tasksOn(int cpus) {
    int tasks = cpus / demand.cpusPerTask();
    int perNode = demand.request().tasksPerNode();
    return perNode > 0 ? Math.min(tasks, perNode) : tasks;
  }

  /** How many CPUs of each core the job uses. */
  int threads() {
    return demand.threadsOn(shape);
  }

  /** The fewest CPUs that it can be given: a core's, or under CR_Socket a socket's. */
  int unit() {
    return threads() * coresPerUnit();
  }

  private int coresPerUnit() {
    return demand.consumable.unit() == Consumable.Unit.SOCKET ? shape.coresPerSocket() : 1;
  }

  /** Whether the controller knows the devices of some GRES that the job asks for. */
  boolean hasKnownDevices() {
    for (GresRequest asked : demand.request().gres()) {
      if (shape.gres(asked.name()).orElseThrow().knowsDevices()) {
        return true;
      }
    }
    return false;
  }

  /** How many CPUs of each core it pays memory for. Only {@code --threads-per-core} lowers that. */
  int paidThreads() {
    int asked = demand.request().threadsPerCore();
    return asked > 0 ? Math.min(asked, shape.cpusPerCore()) : shape.cpusPerCore();
  }

  int coresFor(long cpus) {
    return (int) ((cpus + threads() - 1) / threads());
  }

  private @Nullable NodeMisfit misfitOfShape(ResourceRequest request) {
    if (shape.sockets() < request.socketsPerNode()) {
      return NodeMisfit.of(NodeShortage.Cause.SOCKETS, request.socketsPerNode(), shape.sockets());
    }
    if (shape.coresPerSocket() < request.coresPerSocket()) {
      return NodeMisfit.of(
          NodeShortage.Cause.CORES_PER_SOCKET, request.coresPerSocket(), shape.coresPerSocket());
    }
    if (shape.cpusPerCore() < request.threadsPerCore()) {
      return NodeMisfit.of(
          NodeShortage.Cause.THREADS_PER_CORE, request.threadsPerCore(), shape.cpusPerCore());
    }
    return shape.tmpDisk() < request.tmpDisk()
        ? NodeMisfit.of(NodeShortage.Cause.TMP_DISK, request.tmpDisk(), shape.tmpDisk())
        : null;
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

  /** With memory by the CPU, what the fewest CPUs that the job would take here come to. */
  private long memoryForLeastCpus(int allowedCpus) {
    int cpus = demand.claim() == NodeClaim.WHOLE_NODES ? allowedCpus : demand.leastCpusPerNode();
    boolean byCpu = demand.consumable.unit() == Consumable.Unit.CPU;
    return demand.memory.mebibytes() * (byCpu ? cpus : coresFor(cpus) * paidThreads());
  }

  private int freeCoreCount() {
    return mode == PlacementMode.SHARING || demand.consumable.unit() == Consumable.Unit.SOCKET
        ? freeCores().cardinality()
        : shape.cores() - usage.busyCores();
  }

  /** The CPUs of {@code freeCores} that MaxCPUsPerNode leaves to the job. */
  private int allowedCpus(int freeCores) {
    long cores = freeCores;
    int limit = demand.partition().conf().maxCpusPerNode();
    if (limit != PartitionConf.UNLIMITED) {
      cores =
          Math.min(
              cores,
              limit / shape.cpusPerCore()
                  - (mode == PlacementMode.SHARING ? 0 : usage.busyCores()));
    }
    return (int) (cores * threads());
  }

  /** Of {@code cpus}, those for which there is memory. A job of whole nodes needs it for all. */
  private int cpusWithMemory(int cpus) {
    MemorySpec memory = demand.memory;
    if (!demand.consumable.memory()
        || memory.per() != MemorySpec.Per.CPU
        || memory.mebibytes() == 0) {
      return cpus;
    }
    long paidFor = freeMemory() / memory.mebibytes();
    if (demand.consumable.unit() != Consumable.Unit.CPU) {
      paidFor = paidFor / paidThreads() * threads();
    }
    return demand.claim() == NodeClaim.WHOLE_NODES && paidFor < cpus
        ? 0
        : (int) Math.min(cpus, paidFor);
  }

  /** The cores that the job could have. */
  BitSet freeCores() {
    int jobsPerCore = mode == PlacementMode.SHARING ? demand.mostJobsPerCore() : 1;
    int unit = coresPerUnit();
    BitSet free = new BitSet(shape.cores());
    free.set(0, shape.cores());
    for (int core = 0; core < shape.cores() && !usage.isIdle(); core++) {
      if (usage.jobsOnCore(core) >= jobsPerCore) {
        free.clear(core / unit * unit, (core / unit + 1) * unit);
      }
    }
    return free;
  }

  int[] countBySocket(BitSet cores) {
    int[] counts = new int[shape.sockets()];
    for (int core = cores.nextSetBit(0); core >= 0; core = cores.nextSetBit(core + 1)) {
      counts[shape.socketOf(core)]++;
    }
    return counts;
  }

  DeviceChooser chooser(NodeGres gres, GresUsage used) {
    return new DeviceChooser(gres, used, rules);
  }
}
