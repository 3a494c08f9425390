package ctldsim.controller.submit;

import ctldsim.common.conf.MemorySpec;
import ctldsim.controller.core.Refusal;
import ctldsim.controller.core.SlurmError;
import ctldsim.controller.job.ResourceRequest;

/** MaxMemPerCPU and MaxMemPerNode. Memory above the first is paid for with more CPUs. */
final class MemoryLimit {
  private static final SlurmError TOO_MUCH =
      new SlurmError("Memory required by task is not available");

  private MemoryLimit() {}

  static ResourceRequest apply(ResourceRequest request, MemorySpec limit) {
    MemorySpec asked = request.memory();
    if (asked == null || asked.per() == MemorySpec.Per.GPU) {
      return request;
    }
    int cpusPerTask = Math.max(1, request.cpusPerTask());
    int tasksPerNode =
        Math.max(
            Math.max(1, request.tasksPerNode()), request.maxNodes() == 1 ? request.tasks() : 0);
    long cpusPerNode = Math.max(request.minCpusPerNode(), (long) cpusPerTask * tasksPerNode);
    boolean perCpu = asked.per() == MemorySpec.Per.CPU;
    if (limit.per() == MemorySpec.Per.NODE) {
      if (asked.mebibytes() * (perCpu ? cpusPerNode : 1) > limit.mebibytes()) {
        throw new Refusal(TOO_MUCH);
      }
      return request;
    }
    int cpus = (int) ((asked.mebibytes() + limit.mebibytes() - 1) / limit.mebibytes());
    if (perCpu && cpus > 1) {
      MemorySpec each = new MemorySpec(MemorySpec.Per.CPU, (asked.mebibytes() + cpus - 1) / cpus);
      return request.toBuilder().cpusPerTask(cpusPerTask * cpus).memory(each).build();
    }
    return !perCpu && cpus > cpusPerNode
        ? request.toBuilder().minCpusPerNode(cpus).build()
        : request;
  }
}
