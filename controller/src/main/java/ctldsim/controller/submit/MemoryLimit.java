package ctldsim.controller.submit;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import ctldsim.protocol.job.ResourceRequest;
import java.math.RoundingMode;

/** MaxMemPerCPU refuses nothing: memory above it is paid for with more CPUs. */
final class MemoryLimit {
  private MemoryLimit() {}

  /** The request with as many CPUs as {@code memory}, its own or its default, calls for. */
  static ResourceRequest apply(ResourceRequest request, MemorySpec memory, long mostPerCpu) {
    int cpus = divideUp(memory.mebibytes(), mostPerCpu);
    int cpusPerTask = Math.max(1, request.cpusPerTask());
    if (memory.per() == MemorySpec.Per.CPU && cpus > 1) {
      MemorySpec each = new MemorySpec(MemorySpec.Per.CPU, divideUp(memory.mebibytes(), cpus));
      return request.toBuilder().cpusPerTask(cpusPerTask * cpus).memory(each).build();
    }
    int cpusPerNode =
        Math.max(request.minCpusPerNode(), cpusPerTask * Math.max(1, request.tasksPerNode()));
    if (memory.per() != MemorySpec.Per.NODE || cpus <= cpusPerNode) {
      return request;
    }
    int nodes = Math.max(1, request.minNodes());
    int tasks =
        request.tasksPerNode() > 0
            ? request.tasksPerNode() * nodes
            : Math.max(nodes, request.tasks());
    int each = divideUp((long) cpus * nodes, tasks);
    return request.toBuilder().cpusPerTask(each).minCpusPerNode(each * tasks / nodes).build();
  }

  private static int divideUp(long amount, long part) {
    return Ints.saturatedCast(LongMath.divide(amount, part, RoundingMode.CEILING));
  }
}
