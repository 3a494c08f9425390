package ctldsim.runner.workload;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableLongArray;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.random.Distribution;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.runner.workload.TraceJob.Terms;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * One sort of job in a synthetic workload. What is null is left to Slurm's defaults.
 *
 * @param cpus for each node if {@code nodes} is given, else in all; {@code gpus} likewise
 * @param memory MiB for each node
 * @param limitFactor the time limit as a multiple of the run time
 */
record JobKind(
    long weight,
    Distribution runTime,
    @Nullable Distribution timeLimit,
    @Nullable Double limitFactor,
    @Nullable Distribution nodes,
    @Nullable Distribution cpus,
    @Nullable Distribution gpus,
    @Nullable String gpuType,
    @Nullable Distribution memory,
    ImmutableList<String> partitions,
    @Nullable String account,
    @Nullable String qos) {

  static final int MOST_OF_ONE_JOB = 10_000_000;

  private static final int MOST_SIZES_KEPT = 1_000;

  /**
   * Draws a job. The order of the draws is part of the format: it decides what a seed means. Jobs
   * of one size share the request that {@code bySize} keeps, which spares them its hashing.
   */
  TraceJob draw(
      Random random,
      String id,
      long submit,
      String user,
      Map<ImmutableLongArray, ResourceRequest> bySize) {
    long seconds = runTime.drawWhole(random, 1, TraceJob.MOST_SECONDS);
    OptionalLong limit = OptionalLong.empty();
    if (timeLimit != null) {
      limit = TraceJob.limitOf(timeLimit.drawWhole(random, 1, TraceJob.MOST_SECONDS));
    } else if (limitFactor != null) {
      limit = TraceJob.limitOf((long) Math.ceil(limitFactor * (double) seconds));
    }
    Terms terms =
        new Terms(
            user,
            account,
            qos,
            partitions,
            drawResources(random, bySize),
            /* licenses= */ null,
            TraceJob.Extras.NONE);
    return new TraceJob(
        id,
        submit,
        submit,
        seconds,
        limit,
        /* limitIsInvented= */ false,
        terms,
        /* recorded= */ null);
  }

  private ResourceRequest drawResources(
      Random random, Map<ImmutableLongArray, ResourceRequest> bySize) {
    int nodeCount = count(nodes, random, 1);
    int cpuCount = Math.max(1, count(cpus, random, 1));
    int gpuCount = count(gpus, random, 0);
    long mebibytes = memory == null ? 0 : memory.drawWhole(random, 0, Integer.MAX_VALUE);
    if (bySize.size() > MOST_SIZES_KEPT) {
      bySize.clear();
    }
    return bySize.computeIfAbsent(
        ImmutableLongArray.of(nodeCount, cpuCount, gpuCount, mebibytes),
        size -> resources(nodeCount, cpuCount, gpuCount, mebibytes));
  }

  private ResourceRequest resources(int nodeCount, int cpuCount, int gpuCount, long mebibytes) {
    ResourceRequestBuilder resources = ResourceRequest.DEFAULT.toBuilder();
    if (nodeCount > 0) {
      resources
          .minNodes(nodeCount)
          .maxNodes(nodeCount)
          .tasksPerNode(cpuCount)
          .tasks(Ints.saturatedCast((long) nodeCount * cpuCount));
    } else {
      resources.tasks(cpuCount);
    }
    if (gpuCount > 0) {
      resources.gres(
          ImmutableList.of(
              nodeCount > 0
                  ? GresRequest.perNode(GresSpec.GPU, gpuType, gpuCount)
                  : new GresRequest(GresSpec.GPU, gpuType, 0, gpuCount, 0, 0)));
    }
    if (memory != null) {
      resources.memory(new MemorySpec(MemorySpec.Per.NODE, mebibytes));
    }
    return resources.build();
  }

  private static int count(@Nullable Distribution distribution, Random random, int least) {
    return distribution == null ? 0 : (int) distribution.drawWhole(random, least, MOST_OF_ONE_JOB);
  }
}
