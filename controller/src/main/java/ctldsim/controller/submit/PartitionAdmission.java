package ctldsim.controller.submit;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.process.User;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.core.Refusal;
import ctldsim.controller.core.SlurmError;
import ctldsim.controller.job.JobRequest;
import ctldsim.controller.job.JobRequestBuilder;
import ctldsim.controller.job.Obstacle;
import ctldsim.controller.job.PendingReason;
import ctldsim.controller.job.ResourceRequest;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.partition.PartitionLimits;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Demands;
import ctldsim.controller.select.JobDefaults;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.state.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Which partitions a request may wait in, and the defaults that it takes from them. */
public final class PartitionAdmission {
  private static final SlurmError NO_DEFAULT =
      new SlurmError("No partition specified or system default partition");
  private static final SlurmError CLOSED =
      new SlurmError("Required partition not available (inactive or drain)");
  private static final SlurmError GROUP_DENIED =
      new SlurmError("User's group not permitted to use this partition");

  private final Context context;
  private final Demands demands;
  private final NodeSelector selector;
  private final AccountingPolicy accounting;

  public PartitionAdmission(
      Context context, Demands demands, NodeSelector selector, AccountingPolicy accounting) {
    this.accounting = accounting;
    this.context = context;
    this.demands = demands;
    this.selector = selector;
  }

  /** The request with its partitions, sorted by tier. */
  JobRequest withPartitions(JobRequest request) {
    List<Partition> partitions = new ArrayList<>();
    for (String name : ImmutableSet.copyOf(request.partitions())) {
      partitions.add(
          context
              .partitions()
              .find(name)
              .orElseThrow(
                  () ->
                      new Refusal(
                          SlurmError.INVALID_PARTITION, "invalid partition specified: " + name)));
    }
    if (partitions.isEmpty()) {
      partitions.add(
          context.partitions().defaultPartition().orElseThrow(() -> new Refusal(NO_DEFAULT)));
    }
    partitions.replaceAll(this::orAlternate);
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

  /**
   * A job with one partition takes its time limit and memory from it now; others when they start.
   */
  JobRequest withDefaults(JobRequest request) {
    List<Partition> partitions = context.partitions().named(request.partitions());
    PartitionConf first = partitions.get(0).conf();
    JobRequestBuilder filled = request.toBuilder();
    ResourceRequest resources = request.resources();
    if (partitions.size() == 1) {
      filled.timeLimit(
          OptionalLong.of(
              request.timeLimit().orElse(PartitionLimits.timeLimit(request, partitions.get(0)))));
      MemorySpec memory = JobDefaults.memory(resources, first, context.conf()).orElse(null);
      if (resources.memory() == null && memory != null && memory.per() != MemorySpec.Per.GPU) {
        resources = resources.toBuilder().memory(memory).build();
      }
    }
    Optional<MemorySpec> maxMemory = JobDefaults.maxMemory(first, context.conf());
    return filled
        .resources(maxMemory.isEmpty() ? resources : MemoryLimit.apply(resources, maxMemory.get()))
        .build();
  }

  /**
   * Refuses a request that its partitions turn away. By EnforcePartLimits that can include its
   * size.
   */
  void checkAccess(JobRequest request) {
    String enforcement =
        Ascii.toUpperCase(context.conf().text(ConfKey.ENFORCE_PART_LIMITS).orElse("NO"));
    List<Refusal> refusals = new ArrayList<>();
    for (Demand demand : demandsOf(request)) {
      closedTo(request, demand.partition().conf())
          .or(() -> enforcement.equals("NO") ? Optional.empty() : overLimit(request, demand))
          .ifPresent(error -> refusals.add(new Refusal(error)));
    }
    if (!refusals.isEmpty()
        && (enforcement.equals("ALL") || refusals.size() == request.partitions().size())) {
      throw refusals.get(0);
    }
  }

  private static Optional<SlurmError> closedTo(JobRequest request, PartitionConf partition) {
    User user = request.user();
    if (!partition.state().acceptsJobs()) {
      return Optional.of(CLOSED);
    }
    if (user.isRoot()) {
      return partition.disableRootJobs() ? Optional.of(SlurmError.INVALID_USER) : Optional.empty();
    }
    if (partition.rootOnly()
        || (partition.requiresReservation() && request.reservation() == null)) {
      return Optional.of(SlurmError.ACCESS_DENIED);
    }
    boolean allowed =
        partition.allowGroups().isEmpty() || partition.allowGroups().contains(user.name());
    return allowed ? Optional.empty() : Optional.of(GROUP_DENIED);
  }

  private Optional<SlurmError> overLimit(JobRequest request, Demand demand) {
    return PartitionLimits.sizeObstacle(request, demand, accounting)
        .map(Obstacle::reason)
        .map(
            reason ->
                reason.equals(PendingReason.PARTITION_TIME_LIMIT)
                    ? SlurmError.INVALID_TIME_LIMIT
                    : reason.equals(PendingReason.PARTITION_NODE_LIMIT)
                        ? SlurmError.INVALID_NODE_COUNT
                        : SlurmError.TOO_MANY_CPUS);
  }

  /** Refuses a request that no node could ever meet. One that is over a partition's limit waits. */
  void checkFit(JobRequest request) {
    Optional<String> detail = Optional.empty();
    for (Demand demand : demandsOf(request)) {
      if (selector.everFits(demand)) {
        return;
      }
      detail = selector.whatNoNodeHas(demand);
      boolean waits =
          PartitionLimits.sizeObstacle(request, demand, accounting)
              .filter(obstacle -> !obstacle.reason().equals(PendingReason.PARTITION_TIME_LIMIT))
              .isPresent();
      if (detail.isEmpty() && waits) {
        return;
      }
    }
    throw new Refusal(SlurmError.NODE_CONFIGURATION, detail.orElse(null));
  }

  /** Refuses an unknown node or feature. */
  List<Demand> demandsOf(JobRequest request) {
    ResourceRequest resources = request.resources();
    if (!Collections.disjoint(resources.requiredNodes(), resources.excludedNodes())) {
      throw new Refusal(SlurmError.INVALID_NODE_NAME);
    }
    List<Demand> all = new ArrayList<>(1);
    context
        .partitions()
        .named(request.partitions())
        .forEach(partition -> all.add(demands.of(resources, partition)));
    return all;
  }
}
