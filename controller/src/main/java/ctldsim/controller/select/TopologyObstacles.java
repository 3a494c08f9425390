package ctldsim.controller.select;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.state.Context;
import ctldsim.controller.topology.UnitIndex;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCategory;
import ctldsim.protocol.job.ReasonCode;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Says whether it is the topology that keeps a job from its nodes, and in which unit. */
public final class TopologyObstacles {
  private final Context context;
  private final NodeSelector selector;

  public TopologyObstacles(Context context, NodeSelector selector) {
    this.context = context;
    this.selector = selector;
  }

  /**
   * For a job that cannot start on the nodes {@code within} now. Nothing if too few are free at
   * all.
   */
  public Optional<Obstacle> now(Demand demand, User user, BitSet within) {

    return failure(demand, user, within, Occupancy.present(context.nodes()))
        .filter(failed -> failed.reason().category() == ReasonCategory.RESOURCES)
        .filter(failed -> isShown(failed.reason(), demand))
        .map(failed -> new Obstacle(PendingReason.of(failed.reason()), failed.evidence()))
        .or(() -> exclusiveUse(demand, within));
  }

  /**
   * A job that names nodes and shares them is only told that they are busy (scenario
   * block-reasons-of-refusals).
   */
  private static boolean isShown(ReasonCode reason, Demand demand) {
    return reason != ReasonCode.TOPOLOGY_UNIT_TOO_SMALL
        || demand.required.isEmpty()
        || demand.takesWholeNodes();
  }

  /** Whether the request contradicts the topology, for which Slurm has a refusal of its own. */
  public boolean contradicts(Demand demand) {
    return context.topologies().hasUnits()
        && failure(demand, User.ROOT, demand.allowedNodes(), Occupancy.empty(context.nodes()))
            .filter(failed -> failed.reason() == ReasonCode.BAD_CONSTRAINTS)
            .isPresent();
  }

  private Optional<UnitChoice.Failed> failure(
      Demand demand, User user, BitSet within, Occupancy occupancy) {
    OfferCollector collector = new OfferCollector(selector, demand, user, occupancy, null);
    if (demand.takesFirstFit() || !(collector.chooser instanceof TopologyChooser chooser)) {
      return Optional.empty();
    }
    BitSet pool = collector.promising(demand.pools().reverse().get(0), within);
    List<NodeRange> named =
        NodeRange.singly(
            collector.usable(
                NodeSets.both(pool, demand.required), demand.outstanding, range -> false));
    RankedOffers offers =
        new RankedOffers(
            selector.nodes,
            demand,
            collector,
            selector.ranks.of(NodeSets.without(pool, demand.required)));
    offers.follow(named, demand.outstanding);
    if (named.size() < demand.required.cardinality()
        || NodeRange.nodesOf(Candidates.of(offers).all()) < demand.minNodes()) {
      return Optional.empty();
    }
    chooser.choose(new RemainingDemand(demand), offers);
    return chooser.failure();
  }

  private Optional<Obstacle> exclusiveUse(Demand demand, BitSet within) {
    PartitionConf partition = demand.partition().conf();
    if (context.exclusiveUnits().takesBlocks(demand.request(), partition)) {
      return Optional.of(
          new Obstacle(
              PendingReason.RESOURCES,
              () ->
                  "it needs blocks in which no job runs, by --exclusive=topo or Exclusive=TOPO, and too few are empty"));
    }
    BitSet idle =
        NodeSets.both(NodeSets.both(demand.allowedNodes(), within), context.nodes().idle());
    return context.exclusiveUnits().holdersOf(idle).stream().findFirst().map(this::heldBy);
  }

  private Obstacle heldBy(Job holder) {
    long id = holder.id();
    UnitIndex units =
        context
            .topologies()
            .of(context.partitions().find(holder.allocation().partition()).orElseThrow().conf());
    List<String> blocks =
        context.nodes().setOf(holder.allocation().nodes()).stream()
            .map(units::leafOf)
            .filter(block -> block >= 0)
            .distinct()
            .mapToObj(units::name)
            .toList();
    return new Obstacle(
        PendingReason.RESOURCES,
        () ->
            "other jobs hold what it needs, and job "
                + id
                + " keeps it out of the idle nodes of block "
                + HostList.compress(blocks)
                + ", by --exclusive=topo or Exclusive=TOPO");
  }
}
