package ctldsim.controller.submit;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.select.JobDefaults;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.ResourceRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The partitions that a request goes to, and what it takes from them. */
final class PartitionDefaults {
  private static final SlurmError NO_DEFAULT =
      new SlurmError("No partition specified or system default partition");
  private static final SlurmError CLOSED =
      new SlurmError("Required partition not available (inactive or drain)");

  private final Context context;

  PartitionDefaults(Context context) {
    this.context = context;
  }

  /** The request with those of its partitions that accept jobs, sorted by tier. */
  JobRequest withPartitions(JobRequest request) {
    List<Partition> partitions = new ArrayList<>();
    for (String name : ImmutableSet.copyOf(request.partitions())) {
      partitions.add(
          context
              .partitions()
              .find(name)
              .orElseThrow(
                  () ->
                      new SlurmRefusal(
                          SlurmError.INVALID_PARTITION, "invalid partition specified: " + name)));
    }
    if (partitions.isEmpty()) {
      partitions.add(
          context.partitions().defaultPartition().orElseThrow(() -> new SlurmRefusal(NO_DEFAULT)));
    }
    partitions.replaceAll(this::orAlternate);
    partitions.removeIf(partition -> !partition.conf().state().acceptsJobs());
    if (partitions.isEmpty()) {
      throw new SlurmRefusal(CLOSED);
    }
    partitions.sort(Comparator.comparingInt(partition -> -partition.conf().priorityTier()));
    return request.toBuilder()
        .partitions(ImmutableList.copyOf(Lists.transform(partitions, Partition::name)))
        .build();
  }

  private Partition orAlternate(Partition partition) {
    String alternate = partition.conf().alternate();
    return partition.conf().state().acceptsJobs() || alternate == null
        ? partition
        : context.partitions().find(alternate).orElse(partition);
  }

  /** What its partitions disagree on is left open until the job starts in one of them. */
  JobRequest withDefaults(JobRequest request) {
    List<Partition> partitions = context.partitions().named(request.partitions());
    return request.toBuilder()
        .timeLimit(timeLimit(request, partitions))
        .resources(withMemory(request.resources(), partitions))
        .build();
  }

  /** A deadline takes the place of MaxTime. */
  private static OptionalLong timeLimit(JobRequest request, List<Partition> partitions) {
    PartitionConf first = partitions.get(0).conf();
    if (request.timeLimit().isPresent()) {
      return request.timeLimit();
    }
    return first.defaultTime().isEmpty()
            && partitions.size() == 1
            && request.deadline() == Clock.UNSET
        ? OptionalLong.of(first.maxTime())
        : first.defaultTime();
  }

  private ResourceRequest withMemory(ResourceRequest asked, List<Partition> partitions) {
    Partition first = partitions.get(0);
    Optional<MemorySpec> memory = JobDefaults.memory(asked, first.conf(), context.conf());
    boolean isSettled = memory.isPresent() && memory.get().per() != MemorySpec.Per.GPU;
    for (Partition other : partitions.subList(1, partitions.size())) {
      isSettled &= JobDefaults.memory(asked, other.conf(), context.conf()).equals(memory);
    }
    ResourceRequest filled =
        asked.memory() == null && isSettled
            ? asked.toBuilder().memory(memory.get()).build()
            : asked;
    return JobDefaults.maxMemory(first.conf(), context.conf())
        .filter(limit -> limit.per() == MemorySpec.Per.CPU)
        .map(
            limit ->
                MemoryLimit.apply(
                    filled,
                    first.spelledOut(memory.orElse(JobDefaults.ALL_MEMORY)),
                    limit.mebibytes()))
        .orElse(filled);
  }
}
