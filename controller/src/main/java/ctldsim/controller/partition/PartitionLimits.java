package ctldsim.controller.partition;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.job.JobRequest;
import ctldsim.controller.job.Obstacle;
import ctldsim.controller.job.PendingReason;
import ctldsim.controller.select.Demand;
import java.util.Optional;
import java.util.function.Supplier;

/** The limits of a partition that keep a job waiting, or with EnforcePartLimits refuse it. */
public final class PartitionLimits {
  private PartitionLimits() {}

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

  /** A QOS can lift each of these limits but the partition's size. */
  public static Optional<Obstacle> sizeObstacle(
      JobRequest request, Demand demand, AccountingPolicy accounting) {
    Partition partition = demand.partition();
    PartitionConf conf = partition.conf();
    int nodes = demand.minNodes();
    int mostNodes =
        accounting.overridesMaxNodes(request)
            ? partition.nodeCount()
            : Math.min(conf.maxNodes(), partition.nodeCount());
    int allowedNodes = request.resources().maxNodes();
    if (nodes > mostNodes
        || (allowedNodes > 0
            && allowedNodes < conf.minNodes()
            && !accounting.overridesMinNodes(request))) {
      return obstacle(
          PendingReason.PARTITION_NODE_LIMIT,
          () ->
              "it asks for "
                  + nodes
                  + " nodes, and partition "
                  + conf.name()
                  + " gives from MinNodes="
                  + conf.minNodes()
                  + " to "
                  + mostNodes
                  + ", by MaxNodes or its size");
    }
    long time = request.timeMin().orElse(request.timeLimit().orElse(0));
    if (time > conf.maxTime()
        && !request.timeLimitByAdmin()
        && !accounting.overridesTimeLimit(request)) {
      return obstacle(
          PendingReason.PARTITION_TIME_LIMIT,
          () ->
              "its time limit of "
                  + SlurmTime.padded(time)
                  + " is above MaxTime="
                  + SlurmTime.padded(conf.maxTime())
                  + " of partition "
                  + conf.name());
    }
    long cpus = (long) request.resources().tasks() * Math.max(1, request.resources().cpusPerTask());
    if (cpus > partition.cpus() && !request.resources().overcommit()) {
      return obstacle(
          PendingReason.PARTITION_CONFIG,
          () ->
              "it asks for "
                  + cpus
                  + " CPUs, and the Nodes of partition "
                  + conf.name()
                  + " have "
                  + partition.cpus());
    }
    return Optional.empty();
  }

  private static Optional<Obstacle> obstacle(PendingReason reason, Supplier<String> evidence) {
    return Optional.of(new Obstacle(reason, evidence));
  }

  /** The time limit that a job runs under: its own, else DefaultTime, else MaxTime. */
  public static long timeLimit(JobRequest request, Partition partition) {
    PartitionConf conf = partition.conf();
    long limit = request.timeLimit().orElse(conf.defaultTime().orElse(conf.maxTime()));
    return request.timeMin().isPresent() ? Math.min(limit, conf.maxTime()) : limit;
  }
}
