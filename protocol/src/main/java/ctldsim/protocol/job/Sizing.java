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

  /** The sizing of a job before any limit is applied. */
  public static Sizing asAsked(JobStatus job, @Nullable MemorySpec memory) {
    ResourceRequest asked = job.request().resources();
    int forTasks = Math.max(1, asked.cpusPerTask()) * Math.max(1, asked.tasksPerNode());
    int perNode =
        job.minCpusPerNode() > 0
            ? job.minCpusPerNode()
            : Math.max(asked.minCpusPerNode(), forTasks);
    return new Sizing(job.requested().cpus(), asked.cpusPerTask(), perNode, memory, false);
  }

  /** The request with the CPUs that were added. */
  public ResourceRequest applyTo(ResourceRequest asked) {
    if (!raised) {
      boolean isBelowTasks = asked.minCpusPerNode() > 0 && asked.minCpusPerNode() < cpusPerNode;
      return isBelowTasks ? asked.toBuilder().minCpusPerNode(cpusPerNode).build() : asked;
    }
    boolean isByGpu = asked.memory() != null && asked.memory().per() == MemorySpec.Per.GPU;
    return asked.toBuilder()
        .cpusPerTask(cpusPerTask)
        .minCpusPerNode(cpusPerNode)
        .memory(asked.memory() == null || isByGpu ? asked.memory() : memory)
        .build();
  }

  /** The same for the choice of nodes. Without a count of tasks, NumCPUs stands for one. */
  public ResourceRequest toPlace(ResourceRequest asked) {
    ResourceRequest sized = applyTo(asked);
    int tasks = asked.minCpus() / Math.max(1, sized.cpusPerTask());
    return asked.knownTasks() == 0 && tasks > Math.max(1, asked.minNodes())
        ? sized.toBuilder().tasks(tasks).build()
        : sized;
  }

  public Sizing withCpus(long count) {
    return new Sizing(count, cpusPerTask, cpusPerNode, memory, raised);
  }

  public Sizing withoutMemory() {
    return new Sizing(cpus, cpusPerTask, cpusPerNode, null, raised);
  }
}
