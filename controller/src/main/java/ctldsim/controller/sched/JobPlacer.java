package ctldsim.controller.sched;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.boot.BootRules;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobStarter;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.power.PoweredNodeLimit;
import ctldsim.controller.queue.PartitionLimits;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.select.TopologyObstacles;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.BitSet;
import java.util.Optional;

/** Proposes what to do now for one job, and commits proposals. */
public final class JobPlacer {

  private final Context context;
  private final NodeSelector selector;
  private final JobStarter starter;
  private final Policies policies;
  private final Preemptor preemptor;
  private final NodeObstacles obstacles;
  private final NodeTrials trials;
  private final UnfitJobs unfit;
  private final BootRules bootRules;
  private final PoweredNodeLimit poweredNodes;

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
    this.trials = new NodeTrials(context, selector, preemptor.isEnabled());
    this.unfit = new UnfitJobs(context);
    this.bootRules = new BootRules(context);
    this.poweredNodes = new PoweredNodeLimit(context);
    this.obstacles = new NodeObstacles(context, policies.reservations().nodes(), trials);
  }

  /** How the job could start on some of the {@code available} nodes, or why it cannot. */
  public Proposal propose(QueueEntry entry, BitSet available, Allocation.Source source) {
    Job job = entry.job();
    Optional<Obstacle> limit = policies.reservations().obstacleTo(entry);
    limit = limit.isPresent() ? limit : policies.limitOn(entry);
    if (limit.isPresent() && !limit.get().reason().equals(PendingReason.LICENSES)) {
      return new Proposal.Wait(lackOfNodesOr(limit.get(), entry));
    }
    BitSet open = unreserved(entry, available);
    if (trials.lacksRequiredNode(job, entry.demand(), open)) {
      return new Proposal.Wait(obstacles.nodesOutOfReach(entry, open));
    }
    if (!selector.everFits(entry.demand())) {
      trials.noteMisfit(job, entry.demand());
      return new Proposal.NeverFits(job, entry.partition(), obstacles.neverFits(entry));
    }
    trials.note(job, entry.demand(), open);
    if (limit.isPresent()) {
      Obstacle obstacle =
          obstacles.requiredNodeIsBusy(entry)
              ? NodeObstacles.nodesBusy(entry.partition())
              : limit.get();
      return preemptor.proposeForLicenses(entry, open).orElse(new Proposal.Wait(obstacle));
    }
    return proposeOn(entry, open, source);
  }

  private Obstacle lackOfNodesOr(Obstacle limit, QueueEntry entry) {
    boolean allInService =
        NodeSets.hasAll(context.nodes().availableNow(), entry.demand().allowedNodes());
    return allInService || !policies.comesAfterNodes(limit, entry)
        ? limit
        : lackOfNodes(entry).orElse(limit);
  }

  private Proposal proposeOn(QueueEntry entry, BitSet open, Allocation.Source source) {
    Job job = entry.job();
    BitSet usable = bootRules.withoutBusy(open, job);
    BitSet clear = context.nodes().withoutCompleting(usable);
    Optional<Placement> placement =
        selector.place(
            policies.reservations().nodes().demandNow(entry),
            job.user(),
            clear,
            Occupancy.present(context.nodes()));
    if (placement.isPresent()) {
      return proposeStart(entry, placement.get(), source, Clock.NEVER);
    }
    if (!selector.fitsWhenIdle(entry.demand(), open)) {
      return new Proposal.Wait(obstacles.nodesOutOfReach(entry, open));
    }
    Proposal proposal =
        preemptor.propose(entry, usable).orElseGet(() -> new Proposal.Wait(whyBusy(entry, clear)));
    if (proposal instanceof Proposal.Preempt preempt && preempt.victims().isEmpty()) {
      return preemptor
          .placeBySuspending(entry, clear)
          .map(shared -> proposeStart(entry, shared, source, Clock.NEVER))
          .orElse(proposal);
    }
    return proposal;
  }

  private Obstacle whyBusy(QueueEntry entry, BitSet clear) {
    Optional<Obstacle> ofTopology =
        context.topologies().hasUnits()
            ? new TopologyObstacles(context, selector)
                .now(entry.demand(), entry.job().user(), clear)
            : Optional.empty();
    return ofTopology.orElse(NodeObstacles.nodesBusy(entry.partition()));
  }

  /** The result is only to be read, since it may be {@code available} itself. */
  private BitSet unreserved(QueueEntry entry, BitSet available) {
    if (policies.reservations().isEmpty() && context.conf().helpers().features().isEmpty()) {
      return available;
    }
    BitSet open = NodeSets.copy(available);
    policies
        .reservations()
        .nodes()
        .restrict(open, entry, context.now(), context.now() + entry.leastLength());
    bootRules.restrict(open, entry.job());
    return open;
  }

  /** Why the job could not start even if no other ran, if nodes are out of service or reserved. */
  public Optional<Obstacle> lackOfNodes(QueueEntry entry) {
    BitSet open = unreserved(entry, context.nodes().availableNow());
    return selector.fitsWhenIdle(entry.demand(), open) || !selector.everFits(entry.demand())
        ? Optional.empty()
        : policies
            .reservations()
            .obstacleTo(entry)
            .or(() -> Optional.of(obstacles.nodesOutOfReach(entry, open)));
  }

  public NodeTrials trials() {
    return trials;
  }

  public Preemptor preemptor() {
    return preemptor;
  }

  /**
   * A start on {@code placement}, unless what the job would be given is over a limit.
   *
   * @param nextPlan when backfill needs these nodes, by which a job with {@code --time-min} must
   *     end
   */
  public Proposal proposeStart(
      QueueEntry entry, Placement placement, Allocation.Source source, long nextPlan) {
    Allocation allocation = starter.allocationOf(entry.job(), placement, source);
    Optional<Obstacle> overLimit = bootRules.obstacleTo(entry.job(), placement);
    overLimit = overLimit.isPresent() ? overLimit : policies.limitOn(entry, allocation);
    overLimit = overLimit.isPresent() ? overLimit : poweredNodes.obstacleTo(placement);
    if (overLimit.isPresent()) {
      return new Proposal.Wait(overLimit.get());
    }
    long asked = PartitionLimits.timeLimit(entry.job().request(), entry.partition(), source);
    long limit = source == Allocation.Source.BACKFILL ? JobStatus.plannedLength(asked) : asked;
    long fitted = fitToGap(entry, placement, limit, nextPlan);
    return new Proposal.Start(
        entry.job(), allocation, fitted, limit, entry.use(), entry.qosChoice());
  }

  /** Carries out a proposal, and returns what its job waits for if it has not started. */
  public Optional<Obstacle> commit(Proposal proposal) {
    if (proposal instanceof Proposal.Wait wait) {
      return Optional.of(wait.obstacle());
    }
    if (proposal instanceof Proposal.Preempt preempt) {
      return Optional.of(preemptor.commit(preempt));
    }
    if (proposal instanceof Proposal.NeverFits never) {
      JobRequest request = never.job().request();
      if (request.partitions().size() == 1 && request.reservation() == null) {
        unfit.hold(never.job(), never.partition());
        return Optional.of(never.job().obstacle());
      }
      return Optional.of(never.shown().orElse(never.job().obstacle()));
    }
    start((Proposal.Start) proposal);
    return Optional.empty();
  }

  private void start(Proposal.Start start) {
    Job started =
        starter.start(
            start.job(), start.allocation(), start.timeLimit(), start.use(), start.qosChoice());
    policies.reservations().jobStarted(started);
    if (start.timeLimit() != start.fullTimeLimit()) {
      context.log(
          started.status().logName()
              + " time limit changed from "
              + start.fullTimeLimit() / 60
              + " to "
              + start.timeLimit() / 60);
    }
  }

  private long fitToGap(QueueEntry entry, Placement placement, long limit, long nextPlan) {
    JobRequest request = entry.job().request();
    long end = request.deadline() == Clock.UNSET ? Clock.NEVER : request.deadline();
    if (request.timeMin().isPresent()) {
      end =
          Math.min(
              Math.min(end, nextPlan),
              policies.reservations().nodes().nextStartOn(placement.nodes(), entry, context.now()));
    }
    long wholeMinutes = (end - context.now()) / 60 * 60;
    return end == Clock.NEVER
        ? limit
        : Math.min(limit, Math.max(wholeMinutes, request.timeMin().orElse(60)));
  }
}
