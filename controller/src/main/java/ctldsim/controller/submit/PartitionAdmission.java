package ctldsim.controller.submit;

import ctldsim.controller.accounting.QosFlags;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.queue.PartitionLimits;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** The checks of a request against its partitions that come before it gets a job id. */
public final class PartitionAdmission {
  private static final SlurmError TOO_MUCH_MEMORY =
      new SlurmError("Memory required by task is not available");
  private static final SlurmError NODES_ELSEWHERE =
      new SlurmError("Requested nodes not in this partition");

  private final Context context;
  private final QosFlags qosFlags;
  private final PartEnforcement enforcement;

  public PartitionAdmission(Context context, QosFlags qosFlags) {
    this.context = context;
    this.qosFlags = qosFlags;
    this.enforcement = PartEnforcement.of(context.conf());
  }

  /** Refuses a job that its partitions turn away. {@code ownLimit} is that of its --time. */
  void check(JobStatus job, OptionalLong ownLimit) {
    JobRequest request = job.request();
    List<Partition> partitions = context.partitions().named(request.partitions());
    if (enforcement != PartEnforcement.NO || partitions.size() == 1) {
      for (Partition partition : partitions) {
        refuse(limits(job, partition).ofAccess().map(PartitionLimits.Breach::refusal));
      }
    }
    if (enforcement != PartEnforcement.NO) {
      enforce(partitions, partition -> limitOf(partition, job, ownLimit));
      checkWidestLimits(job, partitions);
      if (MemoryLimits.asksForMemory(request.resources())) {
        enforce(partitions, partition -> memoryLimitOf(partition, job));
      }
    }
    int tasks = request.resources().tasks();
    if (tasks > 0
        && request.resources().maxNodes() == 0
        && areAllWiderThan(tasks, partitions)
        && !qosFlags.overridesMinNodes(request)) {
      throw new SlurmRefusal(SlurmError.INVALID_TASK_COUNT);
    }
  }

  private static boolean areAllWiderThan(int nodes, List<Partition> partitions) {
    for (Partition partition : partitions) {
      if (partition.conf().minNodes() <= nodes) {
        return false;
      }
    }
    return true;
  }

  /** Under ALL the first objection refuses the job. Under ANY the last does, if all object. */
  private void enforce(
      List<Partition> partitions, Function<Partition, Optional<SlurmError>> objection) {
    List<SlurmError> errors =
        partitions.stream().flatMap(objection.andThen(Optional::stream)).toList();
    if (enforcement == PartEnforcement.ALL) {
      refuse(errors.stream().findFirst());
    } else if (errors.size() == partitions.size()) {
      throw new SlurmRefusal(errors.get(errors.size() - 1));
    }
  }

  /** Here {@code --time-min} does not excuse a time limit above MaxTime. */
  private Optional<SlurmError> limitOf(Partition partition, JobStatus job, OptionalLong ownLimit) {
    JobRequest request = job.request();
    PartitionLimits limits = limits(job, partition);
    List<String> required = request.resources().requiredNodes();
    boolean isElsewhere =
        required.size() <= job.requested().nodes()
            && !partition.conf().nodes().containsAll(required);
    return limits
        .ofSize(0)
        .map(PartitionLimits.Breach::refusal)
        .or(() -> isElsewhere ? Optional.of(NODES_ELSEWHERE) : Optional.empty())
        .or(
            () ->
                limits
                    .ofSize(request.resources().maxNodes())
                    .or(() -> limits.ofTime(ownLimit.orElse(0)))
                    .or(limits::ofGroup)
                    .map(PartitionLimits.Breach::refusal));
  }

  private Optional<SlurmError> memoryLimitOf(Partition partition, JobStatus job) {
    return PartitionLimits.ofMemory(MemoryLimits.of(job, partition, context.conf()))
        .map(obstacle -> TOO_MUCH_MEMORY);
  }

  /**
   * Refuses what is above MaxNodes or MaxTime of every partition. This also holds for a
   * DefaultTime, and in a partition that is DOWN (scenario
   * limits-are-enforced-in-a-partition-that-is-down).
   */
  private void checkWidestLimits(JobStatus job, List<Partition> partitions) {
    JobRequest request = job.request();
    if (partitions.stream()
            .allMatch(partition -> job.requested().nodes() > partition.conf().maxNodes())
        && !qosFlags.overridesMaxNodes(request)) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_COUNT);
    }
    long limit = request.timeMin().isEmpty() ? request.timeLimit().orElse(0) : 0;
    if (partitions.stream().allMatch(partition -> limit > partition.conf().maxTime())
        && !qosFlags.overridesTimeLimit(request)) {
      throw new SlurmRefusal(SlurmError.INVALID_TIME_LIMIT);
    }
  }

  private PartitionLimits limits(JobStatus job, Partition partition) {
    return new PartitionLimits(job, partition, qosFlags);
  }

  private static void refuse(Optional<SlurmError> error) {
    if (error.isPresent()) {
      throw new SlurmRefusal(error.get());
    }
  }
}
