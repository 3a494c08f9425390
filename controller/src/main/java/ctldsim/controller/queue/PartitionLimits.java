package ctldsim.controller.queue;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.controller.accounting.QosFlags;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.Optional;
import java.util.function.Supplier;

/** The limits of a partition that keep a job waiting, or with EnforcePartLimits refuse it. */
public final class PartitionLimits {
  private static final SlurmError GROUP_DENIED =
      new SlurmError("User's group not permitted to use this partition");

  /** A limit that a job is over: what it waits for, and what EnforcePartLimits refuses it with. */
  public record Breach(Obstacle obstacle, SlurmError refusal) {}

  private final JobRequest request;
  private final Tres requested;
  private final Partition partition;
  private final PartitionConf conf;
  private final QosFlags qosFlags;

  public PartitionLimits(JobStatus job, Partition partition, QosFlags qosFlags) {
    this.request = job.request();
    this.requested = job.requested();
    this.partition = partition;
    this.conf = partition.conf();
    this.qosFlags = qosFlags;
  }

  /** What keeps a job that has a record from being tried in {@code partition}. */
  public static Optional<Obstacle> obstacleTo(
      JobStatus job, Partition partition, SlurmConf slurm, QosFlags qosFlags) {
    JobRequest request = job.request();
    PartitionLimits limits = new PartitionLimits(job, partition, qosFlags);
    long time = request.timeMin().orElse(request.timeLimit().orElse(0));
    Optional<Breach> breach = limits.ofAccess();
    breach = breach.isPresent() ? breach : limits.ofSize(request.resources().mostNodes());
    breach = breach.isPresent() ? breach : limits.ofTime(time);
    Optional<Obstacle> obstacle =
        breach.isPresent() ? breach.map(Breach::obstacle) : limits.ofState();
    obstacle = obstacle.isPresent() ? obstacle : ofMemory(MemoryLimits.of(job, partition, slurm));
    return obstacle.isPresent() ? obstacle : limits.ofGroup().map(Breach::obstacle);
  }

  /** The main scheduler judges a job by its full limit, and only backfill by its --time-min. */
  static Optional<Obstacle> obstacleToFullTime(
      JobStatus job, Partition partition, QosFlags qosFlags) {
    JobRequest request = job.request();
    return request.timeMin().isEmpty()
        ? Optional.empty()
        : new PartitionLimits(job, partition, qosFlags)
            .ofTime(request.timeLimit().orElse(0))
            .map(Breach::obstacle);
  }

  /** RootOnly, DisableRootJobs and ReqResv. */
  public Optional<Breach> ofAccess() {
    boolean isRoot = request.user().isRoot();
    if (!isRoot
        && (conf.rootOnly() || (conf.requiresReservation() && request.reservation() == null))) {
      return breach(
          PendingReason.PARTITION_CONFIG,
          SlurmError.ACCESS_DENIED,
          () -> "partition " + conf.name() + " is closed to it by RootOnly or ReqResv");
    }
    return isRoot && conf.disableRootJobs()
        ? breach(
            PendingReason.PARTITION_CONFIG,
            SlurmError.INVALID_USER,
            () -> "partition " + conf.name() + " has DisableRootJobs")
        : Optional.empty();
  }

  /** The limits on CPUs and nodes, for a job that may take {@code mostNodes}, or any if 0. */
  public Optional<Breach> ofSize(int mostNodes) {
    if (!conf.state().startsJobs()) {
      return Optional.empty();
    }
    Optional<Breach> ofCpus = ofCpus();
    return ofCpus.isPresent() ? ofCpus : ofNodes(mostNodes);
  }

  private Optional<Breach> ofCpus() {
    long cpus = requested.cpus();
    long most = Math.min(partition.cpus(), (long) conf.maxCpusPerNode() * partition.nodeCount());
    return cpus <= most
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

  /** A QOS can lift MinNodes and MaxNodes. */
  private Optional<Breach> ofNodes(int mostNodes) {
    long fewest = requested.nodes();
    boolean fitsMaxNodes = mostNodes <= conf.maxNodes() || qosFlags.overridesMaxNodes(request);
    boolean fitsMinNodes = fewest >= conf.minNodes() || qosFlags.overridesMinNodes(request);
    if (fewest <= partition.nodeCount() && fitsMinNodes && fitsMaxNodes) {
      return Optional.empty();
    }
    int asked = request.resources().maxNodes();
    return breach(
        PendingReason.PARTITION_NODE_LIMIT,
        SlurmError.INVALID_NODE_COUNT,
        !fitsMaxNodes && asked == 0
            ? () ->
                "without -N its "
                    + mostNodes
                    + " tasks count as up to that many nodes, and partition "
                    + conf.name()
                    + " has MaxNodes="
                    + conf.maxNodes()
            : () ->
                "it asks for "
                    + Math.max(fewest, asked)
                    + " nodes, and partition "
                    + conf.name()
                    + " gives from MinNodes="
                    + conf.minNodes()
                    + " to "
                    + Math.min(conf.maxNodes(), partition.nodeCount())
                    + ", by MaxNodes or its size");
  }

  /** A QOS can lift MaxTime, and so does an operator who sets a job's limit. */
  public Optional<Breach> ofTime(long time) {
    return time <= conf.maxTime()
            || !conf.state().startsJobs()
            || request.timeLimitByAdmin()
            || qosFlags.overridesTimeLimit(request)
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

  private Optional<Obstacle> ofState() {
    PartitionConf.State state = conf.state();
    if (state.startsJobs()) {
      return Optional.empty();
    }
    return Optional.of(
        new Obstacle(
            state == PartitionConf.State.DOWN
                ? PendingReason.PARTITION_DOWN
                : PendingReason.PARTITION_INACTIVE,
            () -> "partition " + conf.name() + " has State=" + state + ", and starts no job"));
  }

  public static Optional<Obstacle> ofMemory(MemoryLimits memory) {
    long most = memory.mostPerNode();
    long needed = memory.neededPerNode();
    return needed <= most
        ? Optional.empty()
        : Optional.of(
            new Obstacle(
                PendingReason.MAX_MEMORY,
                () ->
                    "it takes " + needed + " MiB of a node, which is above MaxMemPerNode=" + most));
  }

  public Optional<Breach> ofGroup() {
    User user = request.user();
    return conf.allowGroups().isEmpty() || user.isRoot() || user.isInAnyOf(conf.allowGroups())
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

  /**
   * The time limit that a job runs under. One that has none yet gets the partition's DefaultTime
   * from the main scheduler, and its MaxTime from backfill.
   */
  public static long timeLimit(JobRequest request, Partition partition, Allocation.Source source) {
    PartitionConf conf = partition.conf();
    long limit =
        request
            .timeLimit()
            .orElse(source == Allocation.Source.BACKFILL ? conf.maxTime() : conf.usualTimeLimit());
    return request.timeMin().isPresent() ? Math.min(limit, conf.maxTime()) : limit;
  }
}
