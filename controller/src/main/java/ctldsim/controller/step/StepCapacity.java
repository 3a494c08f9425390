package ctldsim.controller.step;

import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepShare;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a job has left for a step on one of its nodes. It serves one attempt at placing a step. */
final class StepCapacity {
  private final NodeShare share;
  private final NodeShape shape;
  private final GresPool gres;
  private int cpus;
  private long memory;
  private boolean idle = true;

  StepCapacity(NodeShare share, NodeShape shape) {
    this.share = share;
    this.shape = shape;
    this.gres = new GresPool(share.gres());
    this.cpus = share.cpus();
    this.memory = share.memory();
  }

  String node() {
    return share.node();
  }

  boolean isIdle() {
    return idle;
  }

  void subtract(Step step, StepShare held) {
    idle = false;
    // A core that a step has any part of is lost to the others.
    cpus -= wholeCores(held.cpus(), shape.cpusPerCore());
    MemorySpec asked = step.request().resources().memory();
    if (asked != null && asked.mebibytes() > 0) {
      memory -= held.memory();
    }
    held.gres().forEach(gres::subtract);
  }

  /** How many of the step's tasks the CPUs have room for. */
  int tasksByCpus(StepRequest step) {
    if (!step.exact() && cpus < share.cpus()) {
      return 0;
    }
    ResourceRequest asked = step.resources();
    return usableCpus(asked) / cpusPerTask(asked);
  }

  int tasksByMemory(ResourceRequest asked) {
    MemorySpec spec = asked.memory();
    if (spec == null || spec.mebibytes() == 0 || share.memory() == 0) {
      return Integer.MAX_VALUE;
    }
    if (spec.per() == MemorySpec.Per.CPU) {
      return Ints.saturatedCast(memory / spec.mebibytes() / cpusPerTask(asked));
    }
    return memory >= spec.mebibytes() ? Integer.MAX_VALUE : 0;
  }

  int tasksByGres(ResourceRequest asked) {
    long tasks = Integer.MAX_VALUE;
    for (GresRequest request : asked.gres()) {
      long available = available(request);
      if (available < Math.max(1, request.perNode())) {
        return 0;
      }
      if (request.perTask() > 0) {
        tasks = Math.min(tasks, available / request.perTask());
      }
    }
    return (int) tasks;
  }

  /** A {@code no_consume} GRES never runs out. */
  long available(GresRequest request) {
    return isNeverConsumed(request) ? Integer.MAX_VALUE : gres.available(request);
  }

  List<Holding> take(GresRequest request, long count) {
    return isNeverConsumed(request) ? List.of() : gres.take(request, count);
  }

  /** The step's share here, or empty if its GPUs call for more CPUs or memory than is left. */
  Optional<StepShare> shareFor(StepRequest step, ImmutableIntArray tasks, List<Holding> held) {
    ResourceRequest asked = step.resources();
    long gpus =
        held.stream()
            .filter(each -> each.name().equals(GresSpec.GPU))
            .mapToLong(Holding::count)
            .sum();
    long needed = Math.max((long) tasks.length() * cpusPerTask(asked), gpus * asked.cpusPerGpu());
    if (needed > cpus && !asked.overcommit()) {
      return Optional.empty();
    }
    int used = step.exact() ? (int) Math.min(needed, cpus) : usableCpus(asked);
    long megabytes = memoryFor(asked.memory(), used, gpus);
    if (megabytes < 0) {
      return Optional.empty();
    }
    int exactly = asked.threadsPerCore() > 0 ? wholeCores(used, threadsUsed(asked)) : used;
    int charged = step.exact() ? exactly : share.cpus();
    return Optional.of(
        new StepShare(node(), tasks, charged, megabytes, ImmutableList.copyOf(held)));
  }

  /** Negative if too little is left. A step that names no amount sees all, and holds none. */
  private long memoryFor(@Nullable MemorySpec spec, int usedCpus, long gpus) {
    if (spec == null || spec.mebibytes() == 0 || share.memory() == 0) {
      return share.memory();
    }
    long wanted =
        switch (spec.per()) {
          case NODE -> spec.mebibytes();
          case CPU -> Math.min(memory, spec.mebibytes() * usedCpus);
          case GPU -> spec.mebibytes() * gpus;
        };
    return wanted <= memory ? wanted : -1;
  }

  /**
   * Leaving threads unused costs CPUs even where the job was not charged for those threads
   * (scenario step-of-job-with-one-thread-per-core).
   */
  private int usableCpus(ResourceRequest asked) {
    return chargesCores() || threadsUsed(asked) < shape.cpusPerCore()
        ? cpus / shape.cpusPerCore() * threadsUsed(asked)
        : cpus;
  }

  private int wholeCores(int used, int threadsOfEach) {
    if (!chargesCores()) {
      return Math.min(cpus, used);
    }
    int cores = IntMath.divide(used, threadsOfEach, RoundingMode.CEILING);
    return Math.min(cpus, cores * shape.cpusPerCore());
  }

  private int threadsUsed(ResourceRequest asked) {
    int threads = shape.cpusPerCore();
    return asked.threadsPerCore() > 0 ? Math.min(threads, asked.threadsPerCore()) : threads;
  }

  private boolean chargesCores() {
    return share.cpus() == share.cores().length() * shape.cpusPerCore();
  }

  private boolean isNeverConsumed(GresRequest request) {
    return shape.gres(request.name()).filter(NodeGres::noConsume).isPresent();
  }

  private static int cpusPerTask(ResourceRequest asked) {
    return Math.max(1, asked.cpusPerTask());
  }
}
