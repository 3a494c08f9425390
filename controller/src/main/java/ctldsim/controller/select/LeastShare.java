package ctldsim.controller.select;

import ctldsim.common.gres.GresSpec;
import ctldsim.controller.gres.CountChooser;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.gres.GresRules;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
import org.jspecify.annotations.Nullable;

/**
 * What a node must have free to be of use to a job, in plain numbers. A node that lacks it makes no
 * offer. One that has it may still make none, for only {@link NodeFit} knows all the rules.
 *
 * @param cpus {@link #ALL}, or a count, which is 0 for a job that shares CPUs
 * @param memory {@link #ALL}, or MiB
 * @param memoryPerCpu the MiB that go with each further CPU, or 0
 */
public record LeastShare(
    int cpus,
    long memory,
    long memoryPerCpu,
    long gpus,
    @Nullable String gpuType,
    GresRules gresRules) {
  static final int ALL = -1;

  /** Whether a node of which all cores are in use can have it. */
  public boolean sharesCpus() {
    return cpus == 0;
  }

  public boolean isFreeOn(NodeShape shape, NodeUsage usage) {
    return freeCpus(shape, usage) >= (cpus == ALL ? shape.cpus() : cpus)
        && shape.memory() - usage.memory() >= (memory == ALL ? shape.memory() : memory)
        && (gpus == 0 || mostGpus(shape, usage) >= gpus);
  }

  /** No offer of a node with these {@link FreeCounts} has more CPUs. */
  public long mostCpus(long counts) {
    return memoryPerCpu == 0
        ? FreeCounts.cpus(counts)
        : Math.min(FreeCounts.cpus(counts), FreeCounts.memory(counts) / memoryPerCpu);
  }

  /** No offer of the node has more GPUs. */
  public long mostGpus(NodeShape shape, NodeUsage usage) {
    NodeGres gres = shape.gres(GresSpec.GPU).orElse(null);
    if (gres == null) {
      return 0;
    }
    return gres.knowsDevices()
        ? new DeviceChooser(gres, usage.gres(), gresRules).available(gpuType)
        : CountChooser.available(shape, gres, usage.gres(), gpuType);
  }

  private static int freeCpus(NodeShape shape, NodeUsage usage) {
    return (shape.cores() - usage.busyCores()) * shape.cpusPerCore();
  }
}
