package ctldsim.controller.select;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.GresSpec;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import java.util.Optional;

/** What a job gets when it does not ask. A partition's default beats the global one. */
public final class JobDefaults {
  /** What a job takes that has neither a request nor a default. */
  public static final MemorySpec ALL_MEMORY = new MemorySpec(MemorySpec.Per.NODE, 0);

  private JobDefaults() {}

  public static int cpusPerGpu(ResourceRequest request, PartitionConf partition, SlurmConf conf) {
    return request.cpusPerGpu() > 0
        ? request.cpusPerGpu()
        : defaultCpusPerGpu(request, partition, conf);
  }

  /** DefCpuPerGPU, or 0. It sizes the tasks of {@code --gpus-per-task} even beside a job's own. */
  static int defaultCpusPerGpu(ResourceRequest request, PartitionConf partition, SlurmConf conf) {
    if (request.cpusPerTask() > 0 || !asksForGpus(request)) {
      return 0;
    }
    return (int) partition.defCpuPerGpu().orElse(global(conf, ConfKey.DEF_CPU_PER_GPU));
  }

  /**
   * The CPUs that DefCpuPerGPU gives a job in its {@code first} partition stay its least in a
   * {@code partition} that has no such default (scenario def-cpu-per-gpu-of-first-partition-stays).
   */
  static ResourceRequest withCpusOfFirst(
      ResourceRequest request, PartitionConf first, PartitionConf partition, SlurmConf conf) {
    int cpusEach = defaultCpusPerGpu(request, first, conf);
    if (cpusEach == 0 || cpusPerGpu(request, partition, conf) > 0) {
      return request;
    }
    long onNode = 0;
    long inAll = 0;
    for (GresRequest gres : request.gres()) {
      if (gres.name().equals(GresSpec.GPU)) {
        onNode += gres.perNode() * cpusEach;
        inAll += gres.perJob() * cpusEach;
      }
    }
    if (onNode > Math.max(request.minCpusPerNode(), request.tasksPerNode())) {
      return request.toBuilder().minCpusPerNode(Ints.saturatedCast(onNode)).build();
    }
    return inAll > 0 && request.knownTasks() == 0
        ? request.toBuilder().cpusPerGpu(cpusEach).build()
        : request;
  }

  /** The memory that applies; with none, a job takes all of each node's. */
  public static Optional<MemorySpec> memory(
      ResourceRequest request, PartitionConf partition, SlurmConf conf) {
    if (request.memory() != null) {
      return Optional.of(request.memory());
    }
    long perGpu = memoryPerGpu(request, partition, conf);
    if (perGpu > 0) {
      return Optional.of(new MemorySpec(MemorySpec.Per.GPU, perGpu));
    }
    return conf.defaultMemory(partition);
  }

  /** The MiB that a node must have free for each GPU that it gives the job, or 0. */
  static long memoryPerGpu(ResourceRequest request, PartitionConf partition, SlurmConf conf) {
    MemorySpec asked = request.memory();
    if (asked != null && asked.per() == MemorySpec.Per.GPU) {
      return asked.mebibytes();
    }
    return asksForGpus(request)
        ? partition.defMemPerGpu().orElse(global(conf, ConfKey.DEF_MEM_PER_GPU))
        : 0;
  }

  private static long global(SlurmConf conf, ConfKey key) {
    return conf.isSet(key) && conf.number(key) < SlurmTime.INFINITE ? conf.number(key) : 0;
  }

  private static boolean asksForGpus(ResourceRequest request) {
    return Iterables.any(request.gres(), gres -> gres.name().equals(GresSpec.GPU));
  }
}
