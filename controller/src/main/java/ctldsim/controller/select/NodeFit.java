package ctldsim.controller.select;

import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.gres.GresUsage;
import ctldsim.controller.gres.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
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
  final PlacementMode terms;
  private final DeviceChooser.SharingRules rules;

  NodeFit(
      Demand demand,
      NodeShape shape,
      NodeUsage usage,
      PlacementMode terms,
      DeviceChooser.SharingRules rules) {
    this.demand = demand;
    this.shape = shape;
    this.usage = usage;
    this.terms = terms;
    this.rules = rules;
  }

  /**
   * Its offer, or null if it lacks room for the job's least share.
   *
   * @param byTotals judge GRES by slurm.conf's totals, as the test at submission does
   */
  @Nullable Offer offer(boolean byTotals) {
    ResourceRequest request = demand.request();
    if (!hasShape(request) || !hasMemory()) {
      return null;
    }
    int cores = freeCoreCount();
    int cpus = usableCpus(cores);
    if (cpus < demand.leastCpusPerNode()) {
      return null;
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

  private boolean hasShape(ResourceRequest request) {
    return shape.sockets() >= request.socketsPerNode()
        && shape.coresPerSocket() >= request.coresPerSocket()
        && shape.cpusPerCore() >= request.threadsPerCore()
        && shape.tmpDisk() >= request.tmpDisk();
  }

  long freeMemory() {
    return shape.memory() - usage.memory();
  }

  /** Even where memory is not counted, a node must have the amount that is written. */
  private boolean hasMemory() {
    long amount = demand.memory.mebibytes();
    return switch (demand.memory.per()) {
      case NODE -> freeMemory() >= (amount > 0 ? amount : shape.memory());
      case CPU -> freeMemory() >= amount;
      case GPU -> true;
    };
  }

  private int freeCoreCount() {
    return terms == PlacementMode.SHARING || demand.consumable.unit() == Consumable.Unit.SOCKET
        ? freeCores().cardinality()
        : shape.cores() - usage.busyCores();
  }

  private int usableCpus(int freeCores) {
    long cores = freeCores;
    int limit = demand.partition().conf().maxCpusPerNode();
    if (limit != PartitionConf.UNLIMITED) {
      cores =
          Math.min(
              cores,
              limit / shape.cpusPerCore()
                  - (terms == PlacementMode.SHARING ? 0 : usage.busyCores()));
    }
    long cpus = cores * threads();
    MemorySpec memory = demand.memory;
    if (!demand.consumable.memory()
        || memory.per() != MemorySpec.Per.CPU
        || memory.mebibytes() == 0) {
      return (int) cpus;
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
    int jobsPerCore = terms == PlacementMode.SHARING ? demand.mostJobsPerCore() : 1;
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
