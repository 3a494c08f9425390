package ctldsim.protocol.job;

import ctldsim.common.conf.MemorySpec;
import org.jspecify.annotations.Nullable;

/**
 * The CPUs and memory that a job needs in one partition. They follow from its request, the
 * partition's default memory, and MaxMemPerCPU, which makes a job pay for memory with CPUs.
 *
 * @param cpus the fewest in all
 * @param cpusPerTask 0 unless it was given or raised
 * @param cpusPerNode the fewest on a node
 * @param memory for each node or CPU; null if the job takes all, or counts by the GPU
 * @param raised whether MaxMemPerCPU has added CPUs
 */
public record Sizing(
    long cpus, int cpusPerTask, int cpusPerNode, @Nullable MemorySpec memory, boolean raised) {

  /** The sizing of a job that asks for {@code cpus} in all, before any limit is applied. */
  public static Sizing asAsked(ResourceRequest asked, long cpus, @Nullable MemorySpec memory) {
    int perTask = asked.cpusPerTask();
    int forTasks = Math.max(1, perTask) * Math.max(1, asked.tasksPerNode());
    return new Sizing(cpus, perTask, Math.max(asked.minCpusPerNode(), forTasks), memory, false);
  }

  /** The request with the CPUs that were added. */
  public ResourceRequest applyTo(ResourceRequest asked) {
    if (!raised) {
      return asked;
    }
    boolean isByGpu = asked.memory() != null && asked.memory().per() == MemorySpec.Per.GPU;
    return asked.toBuilder()
        .cpusPerTask(cpusPerTask)
        .minCpusPerNode(cpusPerNode)
        .memory(asked.memory() == null || isByGpu ? asked.memory() : memory)
        .build();
  }

  public Sizing withoutMemory() {
    return new Sizing(cpus, cpusPerTask, cpusPerNode, null, raised);
  }
}
