package ctldsim.controller.sched;

import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobStarter;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.partition.PartitionLimits;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** One attempt to start one job now, as the main scheduler and an srun's submission make it. */
public final class JobPlacer {

  private final Context context;
  private final NodeSelector selector;
  private final JobStarter starter;
  private final Policies policies;
  private final Preemptor preemptor;

  public JobPlacer(
      Context context,
      NodeSelector selector,
      JobStarter starter,
      Policies policies,
      Preemptor preemptor) {
    this.context = context;
    this.selector = selector;
    this.starter = starter;
    this.policies = policies;
    this.preemptor = preemptor;
  }

  /** Starts the job on some of the {@code available} nodes, or says why it cannot. */
  public Optional<Obstacle> tryToStart(
      QueueEntry entry, BitSet available, Allocation.Source source) {
    Job job = entry.job();
    Optional<Obstacle> limit =
        policies.reservations().obstacleTo(job).or(() -> policies.limitOn(entry));
    if (limit.isPresent()) {
      return limit;
    }
    BitSet open = unreserved(entry, available);
    BitSet clear = NodeSets.copy(open);
    context.nodes().removeCompleting(clear);
    Optional<Placement> placement =
        selector.place(entry.demand(), job.user(), clear, Occupancy.present(context.nodes()));
    if (placement.isPresent()) {
      return start(entry, placement.get(), source, Clock.NEVER);
    }
    if (!selector.fitsWhenIdle(entry.demand(), open)) {
      return Optional.of(nodesOutOfReach(entry, open));
    }
    return Optional.of(
        preemptor.makeRoom(entry, open).orElseGet(() -> nodesBusy(entry.partition())));
  }

  private BitSet unreserved(QueueEntry entry, BitSet available) {
    BitSet open = NodeSets.copy(available);
    policies
        .reservations()
        .restrict(open, entry.job(), context.now(), context.now() + entry.leastLength());
    return open;
  }

  /** Why the job could not start even if no other ran, if nodes are out of service or reserved. */
  public Optional<Obstacle> lackOfNodes(QueueEntry entry) {
    BitSet open = unreserved(entry, context.nodes().available());
    return selector.fitsWhenIdle(entry.demand(), open)
        ? Optional.empty()
        : policies
            .reservations()
            .obstacleTo(entry.job())
            .or(() -> Optional.of(nodesOutOfReach(entry, open)));
  }

  public Preemptor preemptor() {
    return preemptor;
  }

  /**
   * Starts the job on {@code placement}, unless what it would be given is over a limit.
   *
   * @param nextPlan when backfill needs these nodes, by which a job with {@code --time-min} must
   *     end
   */
  public Optional<Obstacle> start(
      QueueEntry entry, Placement placement, Allocation.Source source, long nextPlan) {
    Allocation allocation = starter.allocationOf(entry.job(), placement, source);
    Optional<Obstacle> overLimit = policies.limitOn(entry, allocation);
    if (overLimit.isPresent()) {
      return overLimit;
    }
    long asked = PartitionLimits.timeLimit(entry.job().request(), entry.partition());
    long limit = source == Allocation.Source.BACKFILL ? JobStatus.plannedLength(asked) : asked;
    long fitted = fitToGap(entry.job(), placement, limit, nextPlan);
    Job started = starter.start(entry.job(), allocation, fitted);
    if (fitted != limit) {
      context.log(
          started.status().logName()
              + " time limit changed from "
              + limit / 60
              + " to "
              + fitted / 60);
    }
    return Optional.empty();
  }

  private long fitToGap(Job job, Placement placement, long limit, long nextPlan) {
    JobRequest request = job.request();
    long end = request.deadline() == Clock.UNSET ? Clock.NEVER : request.deadline();
    if (request.timeMin().isPresent()) {
      end =
          Math.min(
              Math.min(end, nextPlan),
              policies.reservations().nextStartOn(placement.nodes(), job, context.now()));
    }
    long wholeMinutes = (end - context.now()) / 60 * 60;
    return end == Clock.NEVER
        ? limit
        : Math.min(limit, Math.max(wholeMinutes, request.timeMin().orElse(60)));
  }

  private static Obstacle nodesBusy(Partition partition) {
    return new Obstacle(
        PendingReason.RESOURCES,
        () ->
            "other jobs hold the CPUs, memory or GRES that it needs in partition "
                + partition.name());
  }

  private Obstacle nodesOutOfReach(QueueEntry entry, BitSet open) {
    Demand demand = entry.demand();
    BitSet required = demand.requiredNodes();
    BitSet wanted = required.isEmpty() ? demand.allowedNodes() : required;
    if (policies
        .reservations()
        .isMaintenance(wanted, context.now(), context.now() + entry.leastLength())) {
      return new Obstacle(
          PendingReason.nodesNotAvailable("Reserved for maintenance"),
          () ->
              "with its time limit it would run into a maintenance reservation of the nodes that it needs");
    }
    if (NodeSets.without(required, open).isEmpty()
        && meetsExclusiveUse(demand, NodeSets.both(open, demand.allowedNodes()))) {
      return nodesBusy(entry.partition());
    }
    BitSet down = notUp(required.isEmpty() ? entry.partition().nodes() : required);
    PendingReason reason =
        PendingReason.nodesNotAvailable(
            down.isEmpty()
                ? "May be reserved for other job"
                : "UnavailableNodes:" + HostList.compress(context.nodes().namesOf(down)));
    List<String> unavailable =
        context.nodes().namesOf(NodeSets.without(wanted, context.nodes().available()));
    return new Obstacle(
        reason,
        () ->
            unavailable.isEmpty()
                ? "the nodes that it needs are kept for a reservation, or for a job that is ahead of it"
                : "it cannot run without some of "
                    + HostList.compress(unavailable)
                    + ", which are out of service");
  }

  /**
   * The reason names these whether or not the job needs them, and never a node that is only
   * drained.
   */
  private BitSet notUp(BitSet nodes) {
    BitSet down = NodeSets.without(nodes, context.nodes().available());
    for (int index : down.stream().toArray()) {
      NodeStatus status = context.nodes().get(index).status();
      down.set(
          index,
          status.isDown()
              || status.base() == BaseState.UNKNOWN
              || status.has(NodeFlag.NOT_RESPONDING));
    }
    return down;
  }

  /**
   * Whether one of {@code nodes} is closed to the job as a whole. Slurm then calls the nodes busy.
   */
  private boolean meetsExclusiveUse(Demand demand, BitSet nodes) {
    return NodeSets.without(nodes, context.nodes().idle()).stream()
        .boxed()
        .flatMap(index -> context.nodes().get(index).jobs().stream())
        .anyMatch(
            job ->
                demand.claim() == NodeClaim.WHOLE_NODES
                    || job.allocation().claim() == NodeClaim.WHOLE_NODES);
  }
}
