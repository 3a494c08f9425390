package ctldsim.controller.select;

import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.gres.CountChooser;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.gres.GresUsage;
import ctldsim.controller.gres.NodeGres;
import ctldsim.controller.job.GresRequest;
import ctldsim.controller.job.NodeClaim;
import ctldsim.controller.job.ResourceRequest;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one node, in one state of use, can do for one demand. */
final class NodeFit {
  final Demand demand;
  final NodeShape shape;
  final NodeUsage usage;
  private final int jobsPerCore;
  private final DeviceChooser.SharingRules rules;

  /** {@code jobsPerCore} is 1, unless the job is being tried on cores that it would share. */
  NodeFit(
      Demand demand,
      NodeShape shape,
      NodeUsage usage,
      int jobsPerCore,
      DeviceChooser.SharingRules rules) {
    this.demand = demand;
    this.shape = shape;
    this.usage = usage;
    this.jobsPerCore = jobsPerCore;
    this.rules = rules;
  }

  /**
   * Its offer, or null if it lacks room for the job's least share.
   *
   * @param byTotals judge GRES by slurm.conf's totals, as the test at submission does
   */
  @Nullable Offer offer(boolean byTotals) {
    ResourceRequest request = demand.request();
    if (!hasShape(request) || !hasMemoryForNode()) {
      return null;
    }
    int cpus = usableCpus();
    if (cpus < demand.leastCpusPerNode()) {
      return null;
    }
    long tasks = request.tasksPerNode() > 0 ? request.tasksPerNode() : Integer.MAX_VALUE;
    long[] free = new long[request.gres().size()];
    for (int kind = 0; kind < free.length; kind++) {
      GresRequest asked = request.gres().get(kind);
      long available = Math.min(available(asked, byTotals), affordable(asked, cpus));
      if (available < demand.leastOnNode(asked, demand.leastTasksPerNode())) {
        return null;
      }
      free[kind] = available;
      tasks = asked.perTask() > 0 ? Math.min(tasks, available / asked.perTask()) : tasks;
      cpus = request.enforceBinding() ? Math.min(cpus, cpusBeside(asked, available)) : cpus;
    }
    int fitting = (int) Math.min(tasks, cpus / demand.cpusPerTask());
    return cpus < demand.leastCpusPerNode()
        ? null
        : new Offer(fitting * demand.cpusPerTask(), fitting, ImmutableLongArray.copyOf(free));
  }

  private boolean hasShape(ResourceRequest request) {
    return shape.sockets() >= request.socketsPerNode()
        && shape.coresPerSocket() >= request.coresPerSocket()
        && shape.cpusPerCore() >= request.threadsPerCore()
        && shape.tmpDisk() >= request.tmpDisk();
  }

  private long freeMemory() {
    return shape.memory() - usage.memory();
  }

  private boolean hasMemoryForNode() {
    MemorySpec memory = demand.memory;
    return memory.per() != MemorySpec.Per.NODE
        || freeMemory() >= (memory.mebibytes() > 0 ? memory.mebibytes() : shape.memory());
  }

  private int usableCpus() {
    int cores = shape.cores() - usage.busyCores();
    if (jobsPerCore > 1 || demand.consumable.unit() == Consumable.Unit.SOCKET) {
      cores = freeCores().size();
    }
    int limit = demand.partition().conf().maxCpusPerNode();
    if (limit != PartitionConf.UNLIMITED) {
      cores =
          Math.min(cores, limit / shape.cpusPerCore() - (jobsPerCore > 1 ? 0 : usage.busyCores()));
    }
    int threads = demand.threadsOn(shape);
    long cpus = (long) cores * threads;
    if (demand.consumable.memory()
        && demand.memory.per() == MemorySpec.Per.CPU
        && demand.memory.mebibytes() > 0) {
      long paidFor = freeMemory() / demand.memory.mebibytes();
      if (demand.claim() == NodeClaim.WHOLE_NODES && paidFor < cpus) {
        return 0;
      }
      boolean chargedByCore = demand.consumable.unit() != Consumable.Unit.CPU;
      cpus = Math.min(cpus, chargedByCore ? paidFor - paidFor % threads : paidFor);
    }
    return (int) cpus;
  }

  /** The cores that the job could have, the least shared first. */
  List<Integer> freeCores() {
    BitSet takenSockets = new BitSet();
    List<Integer> cores = new ArrayList<>();
    for (int core = 0; core < shape.cores(); core++) {
      if (usage.jobsOnCore(core) < jobsPerCore) {
        cores.add(core);
      } else {
        takenSockets.set(shape.socketOf(core));
      }
    }
    if (demand.consumable.unit() == Consumable.Unit.SOCKET) {
      cores.removeIf(core -> takenSockets.get(shape.socketOf(core)));
    }
    if (jobsPerCore > 1) {
      cores.sort(Comparator.comparingInt(usage::jobsOnCore));
    }
    return cores;
  }

  private long available(GresRequest asked, boolean byTotals) {
    NodeGres gres = shape.gres(asked.name()).orElse(null);
    if (gres == null) {
      return 0;
    }
    boolean typedOnlyByItsGpus = asked.type() != null && !gres.isTyped();
    return gres.knowsDevices() && (!byTotals || typedOnlyByItsGpus)
        ? chooser(gres, usage.gres()).available(asked.type())
        : CountChooser.available(shape, gres, usage.gres(), asked.type());
  }

  DeviceChooser chooser(NodeGres gres, GresUsage used) {
    return new DeviceChooser(gres, used, rules);
  }

  /** How many GPUs the free CPUs and memory pay for, where they are asked by the GPU. */
  private long affordable(GresRequest asked, int cpus) {
    long most = Long.MAX_VALUE;
    if (asked.name().equals(GresSpec.GPU)) {
      most = demand.cpusPerGpu > 0 ? cpus / demand.cpusPerGpu : most;
      if (demand.memory.per() == MemorySpec.Per.GPU && demand.memory.mebibytes() > 0) {
        most = Math.min(most, freeMemory() / demand.memory.mebibytes());
      }
    }
    return most;
  }

  /** The free CPUs on the sockets of the devices that the job could be given. */
  private int cpusBeside(GresRequest asked, long available) {
    NodeGres gres = shape.gres(asked.name()).orElseThrow();
    if (!gres.knowsDevices()) {
      return Integer.MAX_VALUE;
    }
    boolean countIsFixed = asked.perJob() == 0 && asked.perTask() == 0;
    long count =
        countIsFixed ? demand.leastOnNode(asked, 1) : Math.min(available, demand.leastInAll(asked));
    Affinity affinity = new Affinity(shape, gres, freeCores());
    return affinity.mostCoresBeside(chooser(gres, usage.gres()).freeDevices(asked.type()), count)
        * demand.threadsOn(shape);
  }
}
