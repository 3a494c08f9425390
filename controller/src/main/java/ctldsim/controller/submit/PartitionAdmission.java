package ctldsim.controller.submit;

import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.queue.PartitionLimits;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.JobRequest;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The checks of a request against its partitions that come before it gets a job id. */
public final class PartitionAdmission {
  private static final SlurmError INVALID_TASK_COUNT =
      new SlurmError("Task count specification invalid");
  private static final SlurmError TOO_MUCH_MEMORY =
      new SlurmError("Memory required by task is not available");
  private static final SlurmError NODES_ELSEWHERE =
      new SlurmError("Requested nodes not in this partition");

  private final Context context;
  private final AccountingPolicy accounting;
  private final PartEnforcement enforcement;

  public PartitionAdmission(Context context, AccountingPolicy accounting) {
    this.context = context;
    this.accounting = accounting;
    this.enforcement = PartEnforcement.of(context.conf());
  }

  /** Refuses a request that its partitions turn away. It must not have a DefaultTime yet. */
  void check(JobRequest request, Tres requested) {
    List<Partition> partitions = context.partitions().byTier(request.partitions());
    if (enforcement != PartEnforcement.NO || partitions.size() == 1) {
      for (Partition partition : partitions) {
        refuse(
            limits(request, requested, partition).ofAccess().map(PartitionLimits.Breach::refusal));
      }
    }
    if (enforcement != PartEnforcement.NO) {
      enforce(partitions, partition -> limitOf(partition, request, requested));
      if (MemoryLimits.asksForMemory(request.resources())) {
        enforce(partitions, partition -> memoryLimitOf(partition, request, requested));
      }
    }
    int tasks = request.resources().tasks();
    if (tasks > 0
        && request.resources().maxNodes() == 0
        && !accounting.overridesMinNodes(request)
        && partitions.stream().allMatch(partition -> tasks < partition.conf().minNodes())) {
      throw new SlurmRefusal(INVALID_TASK_COUNT);
    }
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
  private Optional<SlurmError> limitOf(Partition partition, JobRequest request, Tres requested) {
    PartitionLimits limits = limits(request, requested, partition);
    List<String> required = request.resources().requiredNodes();
    boolean isElsewhere =
        required.size() <= requested.nodes() && !partition.conf().nodes().containsAll(required);
    return limits
        .ofSize(0)
        .map(PartitionLimits.Breach::refusal)
        .or(() -> isElsewhere ? Optional.of(NODES_ELSEWHERE) : Optional.empty())
        .or(
            () ->
                limits
                    .ofSize(request.resources().maxNodes())
                    .or(() -> limits.ofTime(request.timeLimit().orElse(0)))
                    .or(limits::ofGroup)
                    .map(PartitionLimits.Breach::refusal));
  }

  private Optional<SlurmError> memoryLimitOf(
      Partition partition, JobRequest request, Tres requested) {
    return PartitionLimits.ofMemory(
            new MemoryLimits(request.resources(), requested.cpus(), partition, context.conf()))
        .map(obstacle -> TOO_MUCH_MEMORY);
  }

  /** Refuses a DefaultTime that is above the MaxTime of every partition of the job. */
  void checkDefaultTime(JobRequest request, Tres requested) {
    if (enforcement != PartEnforcement.NO
        && request.timeMin().isEmpty()
        && context.partitions().named(request.partitions()).stream()
            .allMatch(
                partition ->
                    limits(request, requested, partition)
                        .ofTime(request.timeLimit().orElse(0))
                        .isPresent())) {
      throw new SlurmRefusal(SlurmError.INVALID_TIME_LIMIT);
    }
  }

  private PartitionLimits limits(JobRequest request, Tres requested, Partition partition) {
    return new PartitionLimits(request, requested, partition, accounting);
  }

  private static void refuse(Optional<SlurmError> error) {
    if (error.isPresent()) {
      throw new SlurmRefusal(error.get());
    }
  }
}
