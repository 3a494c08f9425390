package ctldsim.controller.queue;

import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.select.Demand;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.Optional;
import java.util.function.Supplier;

/** The limits of a partition that keep a job waiting, or with EnforcePartLimits refuse it. */
public final class PartitionLimits {
  private static final SlurmError TOO_MUCH_MEMORY =
      new SlurmError("Memory required by task is not available");
  private static final SlurmError GROUP_DENIED =
      new SlurmError("User's group not permitted to use this partition");

  /** A limit that a job is over: what it waits for, and what EnforcePartLimits refuses it with. */
  public record Breach(Obstacle obstacle, SlurmError refusal) {
    /**
     * Whether the job wants too many or too few CPUs or nodes. It is then not tried on the nodes.
     */
    public boolean isOfSize() {
      return obstacle.reason().equals(PendingReason.PARTITION_CONFIG)
          || obstacle.reason().equals(PendingReason.PARTITION_NODE_LIMIT);
    }
  }

  private final JobRequest request;
  private final Demand demand;
  private final Partition partition;
  private final PartitionConf conf;
  private final AccountingPolicy accounting;

  private PartitionLimits(JobRequest request, Demand demand, AccountingPolicy accounting) {
    this.request = request;
    this.demand = demand;
    this.partition = demand.partition();
    this.conf = partition.conf();
    this.accounting = accounting;
  }

  public static Optional<Obstacle> stateObstacle(Partition partition) {
    PartitionConf.State state = partition.conf().state();
    if (state.startsJobs()) {
      return Optional.empty();
    }
    return Optional.of(
        new Obstacle(
            state == PartitionConf.State.DOWN
                ? PendingReason.PARTITION_DOWN
                : PendingReason.PARTITION_INACTIVE,
            () -> "partition " + partition.name() + " has State=" + state + ", and starts no job"));
  }

  /** The first limit that the job is over. A QOS can lift MinNodes, MaxNodes and MaxTime. */
  public static Optional<Breach> breach(
      JobRequest request, Demand demand, AccountingPolicy accounting) {
    PartitionLimits limits = new PartitionLimits(request, demand, accounting);
    return limits
        .ofCpus()
        .or(limits::ofNodes)
        .or(limits::ofTasks)
        .or(limits::ofTime)
        .or(limits::ofMemory)
        .or(limits::ofGroup);
  }

  private Optional<Breach> ofCpus() {
    long cpus = demand.requestedCpus();
    long most = Math.min(partition.cpus(), (long) conf.maxCpusPerNode() * partition.nodeCount());
    return cpus <= most || partition.nodeCount() == 0
        ? Optional.empty()
        : breach(
            PendingReason.PARTITION_CONFIG,
            SlurmError.TOO_MANY_CPUS,
            () ->
                "it asks for "
                    + cpus
                    + " CPUs, and the Nodes of partition "
                    + conf.name()
                    + " have "
                    + most);
  }

  private Optional<Breach> ofNodes() {
    int allowed = request.resources().maxNodes();
    int largest = Math.max(allowed, demand.minNodes());
    boolean tooMany =
        demand.minNodes() > partition.nodeCount()
            || (largest > conf.maxNodes() && !accounting.overridesMaxNodes(request));
    boolean tooFew =
        allowed > 0 && allowed < conf.minNodes() && !accounting.overridesMinNodes(request);
    return !tooMany && !tooFew
        ? Optional.empty()
        : breach(
            PendingReason.PARTITION_NODE_LIMIT,
            SlurmError.INVALID_NODE_COUNT,
            () ->
                "it asks for "
                    + largest
                    + " nodes, and partition "
                    + conf.name()
                    + " gives from MinNodes="
                    + conf.minNodes()
                    + " to "
                    + Math.min(conf.maxNodes(), partition.nodeCount())
                    + ", by MaxNodes or its size");
  }

  private Optional<Breach> ofTasks() {
    int tasks = request.resources().tasks();
    return request.resources().maxNodes() > 0
            || tasks <= conf.maxNodes()
            || accounting.overridesMaxNodes(request)
        ? Optional.empty()
        : breach(
            PendingReason.PARTITION_NODE_LIMIT,
            SlurmError.PARTITION_CONFIGURATION,
            () ->
                "without -N its "
                    + tasks
                    + " tasks count as up to that many nodes, and partition "
                    + conf.name()
                    + " has MaxNodes="
                    + conf.maxNodes());
  }

  private Optional<Breach> ofTime() {
    long time = request.timeMin().orElse(request.timeLimit().orElse(0));
    return time <= conf.maxTime()
            || request.timeLimitByAdmin()
            || accounting.overridesTimeLimit(request)
        ? Optional.empty()
        : breach(
            PendingReason.PARTITION_TIME_LIMIT,
            SlurmError.INVALID_TIME_LIMIT,
            () ->
                "its time limit of "
                    + SlurmTime.padded(time)
                    + " is above MaxTime="
                    + SlurmTime.padded(conf.maxTime())
                    + " of partition "
                    + conf.name());
  }

  private Optional<Breach> ofMemory() {
    MemorySpec memory = partition.spelledOut(demand.memory());
    long perNode =
        switch (memory.per()) {
          case NODE -> memory.mebibytes();
          case CPU ->
              memory.mebibytes()
                  * (demand.maxNodes() == 1 ? demand.leastCpus() : demand.leastCpusPerNode());
          case GPU -> 0;
        };
    return perNode <= demand.maxMemoryPerNode()
        ? Optional.empty()
        : breach(
            PendingReason.MAX_MEMORY,
            request.resources().memory() == null
                ? SlurmError.PARTITION_CONFIGURATION
                : TOO_MUCH_MEMORY,
            () ->
                "it takes "
                    + perNode
                    + " MiB of a node, which is above MaxMemPerNode="
                    + demand.maxMemoryPerNode());
  }

  private Optional<Breach> ofGroup() {
    User user = request.user();
    return conf.allowGroups().isEmpty() || user.isRoot() || conf.allowGroups().contains(user.name())
        ? Optional.empty()
        : breach(
            PendingReason.groupDenied(user.uid(), conf.name(), conf.allowGroups()),
            GROUP_DENIED,
            () -> user.name() + " is in none of the AllowGroups of partition " + conf.name());
  }

  private static Optional<Breach> breach(
      PendingReason reason, SlurmError refusal, Supplier<String> evidence) {
    return Optional.of(new Breach(new Obstacle(reason, evidence), refusal));
  }

  /** The time limit that a job runs under: its own, else DefaultTime, else MaxTime. */
  public static long timeLimit(JobRequest request, Partition partition) {
    PartitionConf conf = partition.conf();
    long limit = request.timeLimit().orElse(conf.usualTimeLimit());
    return request.timeMin().isPresent() ? Math.min(limit, conf.maxTime()) : limit;
  }
}
