package ctldsim.controller.select;

import ctldsim.common.conf.MemorySpec;
import ctldsim.common.gres.GresSpec;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.NodeClaim;
import java.util.List;

/**
 * What no placement of a job can do without: so many nodes with its {@code share} free, and so many
 * CPUs and GPUs on them in all. Counting that is far cheaper than choosing nodes.
 */
public record LeastRoom(LeastShare share, int nodes, long cpus, long gpus) {
  public static LeastRoom of(Demand demand) {
    GresRequest gpu = null;
    for (GresRequest asked : demand.request().gres()) {
      gpu = asked.name().equals(GresSpec.GPU) ? asked : gpu;
    }
    long gpusEach = gpu == null ? 0 : demand.gres().leastOnNode(gpu, demand.tasks.leastPerNode());
    boolean sharesCpus = demand.mostJobsPerCore() > 1;
    boolean paysByCpu = demand.consumable.memory() && demand.memory.per() == MemorySpec.Per.CPU;
    long memoryPerCpu = paysByCpu ? demand.memory.mebibytes() : 0;
    LeastShare share =
        new LeastShare(
            sharesCpus ? 0 : demand.takesWholeNodes() ? LeastShare.ALL : demand.leastOfferedCpus(),
            memoryEach(demand, memoryPerCpu, gpusEach),
            memoryPerCpu,
            gpusEach,
            gpu == null ? null : gpu.type(),
            demand.gresRules);
    return new LeastRoom(
        share,
        demand.fewestNodes(),
        sharesCpus || demand.mayExceedFreeCpus() ? 0 : demand.neededCpus(),
        gpu == null || demand.mayExceedFreeCpus() ? 0 : demand.gres().total(gpu));
  }

  /** Whether nodes that have the least room for {@code demand} seldom fail to hold it. */
  public static boolean nearlyDecides(Demand demand) {
    List<GresRequest> gres = demand.request().gres();
    return demand.claim() == NodeClaim.OWN_CPUS
        && demand.takesAnyNodes
        && !demand.looksAtSockets
        && demand.mcsLabel == null
        && (demand.tasks.cpusEach() == 1 || demand.takesFirstFit())
        && (gres.isEmpty() || (gres.size() == 1 && gres.get(0).name().equals(GresSpec.GPU)));
  }

  /** For a job that may preempt, to which whatever runs on its nodes may give way. */
  public static LeastRoom ofNodesAlone(Demand demand) {
    return new LeastRoom(
        new LeastShare(0, 0, 0, 0, null, demand.gresRules), demand.fewestNodes(), 0, 0);
  }

  private static long memoryEach(Demand demand, long memoryPerCpu, long gpus) {
    if (demand.memory.per() == MemorySpec.Per.NODE) {
      return demand.memory.mebibytes() == 0 ? LeastShare.ALL : demand.memory.mebibytes();
    }
    return Math.max(
        memoryPerCpu * demand.leastOfferedCpus(),
        demand.consumable.memory() ? gpus * demand.memoryPerGpu : 0);
  }

  /** Whether nodes that lack this lack {@code other} too, if both are of one share. */
  public boolean isWithin(LeastRoom other) {
    return nodes <= other.nodes && cpus <= other.cpus && gpus <= other.gpus;
  }
}
