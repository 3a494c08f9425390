package ctldsim.controller.select;

import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.gres.CountChooser;
import ctldsim.controller.node.NodeGres;
import ctldsim.protocol.explain.NodeShortage;
import ctldsim.protocol.job.GresRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The offer of one node to a job with GRES, whose CPUs, tasks and GRES bound one another. */
final class GresFit {
  private final NodeFit fit;
  private final Demand demand;
  private final @Nullable Affinity affinity;
  private int cpus;
  private int tasks;
  private long gpus;
  private long freeGpus;
  private long usefulGpus;

  GresFit(NodeFit fit, int usableCpus) {
    this.fit = fit;
    this.demand = fit.demand;
    this.affinity = Affinity.of(fit);
    this.cpus = affinity == null ? usableCpus : Math.min(usableCpus, affinity.mostCpus());
    this.tasks = Math.min(fit.tasksOn(cpus), demand.mostTasksPerNode());
  }

  FitResult offer(int freeCpus, boolean byTotals) {
    List<GresRequest> asked = demand.request().gres();
    long[] counts = new long[asked.size()];
    for (int kind = 0; kind < counts.length; kind++) {
      counts[kind] = usable(asked.get(kind), byTotals);
      long needed = demand.gres().leastOnNode(asked.get(kind), demand.leastTasksPerNode());
      if (counts[kind] < needed) {
        return misfit(asked.get(kind), needed, byTotals);
      }
    }
    int gpuCpus = (int) gpus * demand.cpusPerGpu(fit.mode);
    if (gpuCpus > 0) {
      int fewest = demand.maxNodes() == 1 ? demand.leastTasks() : demand.leastTasksPerNode();
      tasks = Math.min(tasks, Math.max(fewest, gpuCpus / demand.cpusPerTask()));
    }
    int taskCpus = Math.max(demand.leastCpusPerNode(), tasks * demand.cpusPerTask());
    int least = leastCpus(Math.max(taskCpus, gpuCpus));
    if (cpus < demand.leastCpusPerNode() || tasks < demand.leastTasksPerNode()) {
      return NodeMisfit.of(NodeShortage.Cause.CPUS, demand.leastCpusPerNode(), cpus);
    }
    return new Offer(
        Math.max(taskCpus, least),
        least,
        tasks,
        fit.threads(),
        fit.unit(),
        freeCpus,
        new Offer.Gres(ImmutableLongArray.copyOf(counts), freeGpus, usefulGpus));
  }

  /**
   * Enough of the GRES may be free, and yet the CPUs or the memory that must go with it are not.
   */
  private NodeMisfit misfit(GresRequest asked, long needed, boolean byTotals) {
    long free = free(asked, byTotals);
    if (free >= needed && asked.name().equals(GresSpec.GPU)) {
      long neededCpus = needed * demand.cpusPerGpu(fit.mode);
      long neededMemory = needed * demand.memory.mebibytes();
      if (neededCpus > cpus) {
        return NodeMisfit.of(NodeShortage.Cause.CPUS, neededCpus, cpus);
      }
      if (demand.memory.per() == MemorySpec.Per.GPU && neededMemory > fit.freeMemory()) {
        return NodeMisfit.of(NodeShortage.Cause.MEMORY, neededMemory, fit.freeMemory());
      }
    }
    long inReach =
        affinity != null && affinity.isOf(asked) ? Math.min(free, affinity.mostDevices()) : free;
    return new NodeMisfit(
        NodeShortage.Cause.GRES, GresSpec.label(asked.name(), asked.type()), needed, inReach);
  }

  /**
   * With CPUs by the GPU, or under enforce-binding, a job is charged all that it could have used on
   * the node, even where it then needs fewer of the node's GPUs (scenarios
   * cpus-per-gpu-bound-the-tasks and affinity-takes-the-roomiest-socket).
   */
  private int leastCpus(int mostCpus) {
    boolean enforced = demand.request().enforceBinding() && fit.hasKnownDevices();
    if (demand.cpusPerGpu == 0 && !enforced) {
      return demand.leastCpusPerNode();
    }
    int cores =
        Math.max(fit.coresFor(mostCpus), enforced && affinity != null ? affinity.socketCount() : 0);
    return Math.min(cpus, cores * fit.threads());
  }

  /** How much of one GRES the job could use here. */
  private long usable(GresRequest asked, boolean byTotals) {
    long free = free(asked, byTotals);
    long usable = Math.min(free, demand.gres().mostOnNode(asked));
    boolean hasSockets = affinity != null && affinity.isOf(asked);
    if (affinity != null && hasSockets) {
      usable = Math.min(usable, affinity.mostDevices());
    }
    boolean isGpu = asked.name().equals(GresSpec.GPU);
    if (isGpu) {

      long near = affinity != null && hasSockets ? affinity.nearDevices() : free;
      usable = Math.min(usable, affordableGpus(demand.cpusPerGpu(fit.mode)));
      freeGpus += free;
      usefulGpus +=
          Math.min(
              Math.min(near, affordableGpus(demand.cpusPerGpu)), demand.gres().wantedGpus(asked));
    }
    if (asked.perTask() > 0) {
      tasks = (int) Math.min(tasks, usable / asked.perTask());
      usable = asked.perNode() > 0 ? usable : tasks * asked.perTask();
    }
    gpus += isGpu ? usable : 0;
    return usable;
  }

  private long free(GresRequest asked, boolean byTotals) {
    NodeGres gres = fit.shape.gres(asked.name()).orElse(null);
    if (gres == null) {
      return 0;
    }
    boolean typedOnlyByItsGpus = asked.type() != null && !gres.isTyped();
    return gres.knowsDevices() && (!byTotals || typedOnlyByItsGpus)
        ? fit.chooser(gres, fit.usage.gres()).available(asked.type())
        : CountChooser.available(fit.shape, gres, fit.usage.gres(), asked.type());
  }

  /** How many more GPUs the free CPUs and memory pay for, where they go by the GPU. */
  private long affordableGpus(int cpusEach) {
    long most = cpusEach > 0 ? cpus / cpusEach : Long.MAX_VALUE;
    MemorySpec memory = demand.memory;
    if (demand.consumable.memory()
        && memory.per() == MemorySpec.Per.GPU
        && memory.mebibytes() > 0) {
      most = Math.min(most, fit.freeMemory() / memory.mebibytes());
    }
    return most - gpus;
  }
}
