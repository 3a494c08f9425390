package ctldsim.controller.sched;

import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Allocation;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobRequest;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.job.Obstacle;
import ctldsim.controller.job.PendingReason;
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
import java.util.BitSet;
import java.util.Optional;

/** One attempt to start one job now, as the main scheduler and an srun's submission make it. */
public final class JobPlacer {
  private static final String NOT_AVAILABLE = "ReqNodeNotAvail, ";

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
    BitSet open = NodeSets.copy(available);
    long end = context.now() + entry.leastLength();
    policies.reservations().restrict(open, job, context.now(), end);
    BitSet clear = NodeSets.copy(open);
    context.nodes().removeCompleting(clear);
    Optional<Placement> placement =
        selector.place(entry.demand(), job.user(), clear, Occupancy.present(context.nodes()));
    if (placement.isPresent()) {
      return start(entry, placement.get(), source, Clock.NEVER);
    }
    if (!selector.fitsWhenIdle(entry.demand(), open)) {
      return Optional.of(nodesOutOfReach(entry.demand(), end));
    }
    return Optional.of(
        preemptor.makeRoom(entry, open).orElseGet(() -> nodesBusy(entry.partition())));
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

  private Obstacle nodesOutOfReach(Demand demand, long end) {
    BitSet wanted =
        demand.requiredNodes().isEmpty() ? demand.allowedNodes() : demand.requiredNodes();
    BitSet unavailable = NodeSets.without(wanted, context.nodes().available());
    if (policies.reservations().isMaintenance(wanted, context.now(), end)) {
      return new Obstacle(
          new PendingReason(NOT_AVAILABLE + "Reserved for maintenance"),
          () ->
              "with its time limit it would run into a maintenance reservation of the nodes that it needs");
    }
    if (unavailable.isEmpty()) {
      return new Obstacle(
          new PendingReason(NOT_AVAILABLE + "May be reserved for other job"),
          () ->
              "the nodes that it needs are kept for a reservation, or for a job that is ahead of it");
    }
    String nodes = HostList.compress(context.nodes().namesOf(unavailable));
    return new Obstacle(
        new PendingReason(NOT_AVAILABLE + "UnavailableNodes:" + nodes),
        () -> "it cannot run without some of " + nodes + ", which are out of service");
  }
}
