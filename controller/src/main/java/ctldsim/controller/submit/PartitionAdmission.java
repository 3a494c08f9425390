package ctldsim.controller.submit;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.math.IntMath;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.queue.PartitionLimits;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Demands;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.ResourceRequest;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Whether a request's partitions let it wait in them. */
public final class PartitionAdmission {
  private static final SlurmError INVALID_TASK_COUNT =
      new SlurmError("Task count specification invalid");

  private final Context context;
  private final Demands demands;
  private final NodeSelector selector;
  private final AccountingPolicy accounting;
  private final String enforcement;

  public PartitionAdmission(
      Context context, Demands demands, NodeSelector selector, AccountingPolicy accounting) {
    this.accounting = accounting;
    this.context = context;
    this.demands = demands;
    this.selector = selector;
    this.enforcement =
        Ascii.toUpperCase(context.conf().text(ConfKey.ENFORCE_PART_LIMITS).orElse("NO"));
  }

  /** Refuses a request that its partitions turn away. By EnforcePartLimits that includes limits. */
  void checkAccess(JobRequest request) {
    List<Demand> all = demandsOf(request);
    Optional<SlurmError> error =
        verdict(
            all,
            demand ->
                closedTo(request, demand.partition().conf())
                    .or(
                        () ->
                            enforcedLimit(request, demand)
                                .filter(each -> !each.equals(SlurmError.PARTITION_CONFIGURATION))));
    if (error.isPresent()) {
      throw new SlurmRefusal(error.get());
    }
    int tasks = request.resources().tasks();
    if (tasks > 0
        && request.resources().maxNodes() == 0
        && !accounting.overridesMinNodes(request)
        && all.stream().allMatch(demand -> tasks < demand.partition().conf().minNodes())) {
      throw new SlurmRefusal(INVALID_TASK_COUNT);
    }
  }

  /** Under EnforcePartLimits=ALL one partition's objection refuses a job, and else only all. */
  private Optional<SlurmError> verdict(
      List<Demand> all, Function<Demand, Optional<SlurmError>> objection) {
    List<SlurmError> errors = new ArrayList<>();
    all.forEach(demand -> objection.apply(demand).ifPresent(errors::add));
    return !errors.isEmpty() && (enforcement.equals("ALL") || errors.size() == all.size())
        ? Optional.of(errors.get(0))
        : Optional.empty();
  }

  private static Optional<SlurmError> closedTo(JobRequest request, PartitionConf partition) {
    if (request.user().isRoot()) {
      return partition.disableRootJobs() ? Optional.of(SlurmError.INVALID_USER) : Optional.empty();
    }
    return partition.rootOnly()
            || (partition.requiresReservation() && request.reservation() == null)
        ? Optional.of(SlurmError.ACCESS_DENIED)
        : Optional.empty();
  }

  /** Here {@code --time-min} does not excuse a time limit above MaxTime. */
  private Optional<SlurmError> enforcedLimit(JobRequest request, Demand demand) {
    return enforcement.equals("NO") || !demand.partition().conf().state().startsJobs()
        ? Optional.empty()
        : PartitionLimits.breach(
                request.toBuilder().timeMin(OptionalLong.empty()).build(), demand, accounting)
            .map(PartitionLimits.Breach::refusal);
  }

  /** Why the request could never run. One that is too large for its partition waits instead. */
  Optional<SlurmRefusal> flawIn(JobRequest request) {
    List<Demand> all = demandsOf(request);
    Optional<SlurmError> overLimit = verdict(all, demand -> enforcedLimit(request, demand));
    if (overLimit.isPresent()) {
      return overLimit.map(SlurmRefusal::new);
    }
    for (Demand demand : all) {
      if (request.hold()
          || selector.everFits(demand)
          || PartitionLimits.breach(request, demand, accounting)
              .filter(PartitionLimits.Breach::isOfSize)
              .isPresent()) {
        return Optional.empty();
      }
    }
    return Optional.of(
        new SlurmRefusal(SlurmError.NODE_CONFIGURATION, whatNoNodeHas(all.get(all.size() - 1))));
  }

  /** The line that a command prints first, if no node has what the job asks of each. */
  private @Nullable String whatNoNodeHas(Demand demand) {
    ResourceRequest asked = demand.request();
    long memory = demand.memory().per() == MemorySpec.Per.GPU ? 0 : demand.memory().mebibytes();
    ImmutableMap<String, Predicate<NodeShape>> needs =
        ImmutableMap.of(
            "CPU count per node", shape -> shape.cpus() >= demand.leastCpusPerNode(),
            "Memory specification", shape -> shape.memory() >= memory,
            "Temporary disk specification", shape -> shape.tmpDisk() >= asked.tmpDisk(),
            "Socket, core and/or thread specification",
                shape ->
                    shape.sockets() >= asked.socketsPerNode()
                        && shape.coresPerSocket() >= asked.coresPerSocket()
                        && shape.cpusPerCore() >= asked.threadsPerCore());
    List<NodeShape> shapes =
        demand.partition().nodes().stream()
            .mapToObj(index -> context.nodes().get(index).shape())
            .toList();
    return needs.entrySet().stream()
        .filter(need -> !shapes.isEmpty() && shapes.stream().noneMatch(need.getValue()))
        .map(need -> need.getKey() + " can not be satisfied")
        .findFirst()
        .orElse(null);
  }

  /**
   * How many nodes a waiting job shows: those it would get, or for one that was not tried a guess.
   */
  int expectedNodes(JobRequest request, Demand demand) {
    int tried = request.hold() ? 0 : selector.nodesWhenIdle(demand);
    if (tried > 0
        && (tried == demand.minNodes()
            || PartitionLimits.breach(request, demand, accounting)
                .filter(PartitionLimits.Breach::isOfSize)
                .isEmpty())) {
      return tried;
    }
    ResourceRequest asked = request.resources();
    int cpusPerTask = Math.max(1, asked.cpusPerTask());
    int tasksPerNode =
        asked.tasksPerNode() > 0
            ? asked.tasksPerNode()
            : Math.max(1, demand.partition().mostCpusPerNode() / cpusPerTask);
    return Math.max(
        demand.minNodes(),
        IntMath.divide(
            asked.tasks(),
            tasksPerNode,
            cpusPerTask > 1 ? RoundingMode.FLOOR : RoundingMode.CEILING));
  }

  /** Refuses an unknown node or feature. */
  List<Demand> demandsOf(JobRequest request) {
    ResourceRequest resources = request.resources();
    if (!Collections.disjoint(resources.requiredNodes(), resources.excludedNodes())) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
    List<Demand> all = new ArrayList<>(1);
    context
        .partitions()
        .named(request.partitions())
        .forEach(partition -> all.add(demands.of(resources, partition)));
    return all;
  }
}
