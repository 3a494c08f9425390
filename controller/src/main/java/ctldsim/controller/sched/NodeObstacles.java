package ctldsim.controller.sched;

import ctldsim.common.conf.MemorySpec;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.reservation.ReservedNodes;
import ctldsim.controller.select.Demand;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Words the obstacle of a job for which no nodes were found (scenario main-busy-or-unavailable).
 */
final class NodeObstacles {
  private final Context context;
  private final ReservedNodes reservations;
  private final NodeTrials trials;

  NodeObstacles(Context context, ReservedNodes reservations, NodeTrials trials) {
    this.trials = trials;

    this.context = context;
    this.reservations = reservations;
  }

  static Obstacle nodesBusy(Partition partition) {
    return new Obstacle(
        PendingReason.RESOURCES,
        () ->
            "other jobs hold the CPUs, memory or GRES that it needs in partition "
                + partition.name());
  }

  /** Why the job would not fit the {@code open} nodes even if they were idle. */
  Obstacle nodesOutOfReach(QueueEntry entry, BitSet open) {
    Demand demand = entry.demand();
    BitSet required = demand.requiredNodes();
    BitSet wanted = required.isEmpty() ? demand.allowedNodes() : required;
    if (reservations.isMaintenance(wanted, context.now(), context.now() + entry.leastLength())) {
      return new Obstacle(
          PendingReason.nodesNotAvailable("Reserved for maintenance"),
          () ->
              "with its time limit it would run into a maintenance reservation of the nodes that it needs");
    }
    if (NodeSets.hasAll(open, required) && trials.meetsExclusiveUse(entry.job(), demand, open)) {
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
   * The nodes that the reason lists as UnavailableNodes: those that are not up, whether or not the
   * job needs them, and never one that is only drained (scenario main-reasons-with-nodes-down).
   */
  private BitSet notUp(BitSet nodes) {
    BitSet down = NodeSets.without(nodes, context.nodes().available());
    for (int index : down.stream().toArray()) {
      down.set(index, !context.nodes().get(index).isUp());
    }
    return down;
  }

  /**
   * What a job shows that its partition could never hold. Unless no node is large enough, that is
   * no more than Resources. A required node that is too small, or elsewhere, leaves it as it was.
   */
  Optional<Obstacle> neverFits(QueueEntry entry) {
    BitSet large = trials.largeEnough(entry.job(), entry.demand());
    if (large.isEmpty()) {
      return Optional.of(UnfitJobs.obstacleIn(entry.partition()));
    }
    return NodeSets.hasAll(large, entry.demand().requiredNodes())
        ? Optional.of(
            new Obstacle(
                PendingReason.RESOURCES, UnfitJobs.obstacleIn(entry.partition()).evidence()))
        : Optional.empty();
  }

  /**
   * Whether a required node fails the first, coarse test, which comes before that of licenses
   * (scenario busy-required-node-comes-before-licenses).
   */
  boolean requiredNodeIsBusy(QueueEntry entry) {
    Demand demand = entry.demand();
    MemorySpec memory = demand.memory();
    long needed =
        memory.mebibytes() * (memory.per() == MemorySpec.Per.CPU ? demand.leastCpusPerNode() : 1);
    return demand.requiredNodes().stream()
        .mapToObj(context.nodes()::get)
        .anyMatch(
            node ->
                (node.usage().memory() > 0
                        && (needed == 0 || node.usage().memory() + needed > node.shape().memory()))
                    || (demand.claim() == NodeClaim.WHOLE_NODES
                        && node.tenants().stream()
                            .anyMatch(tenant -> !tenant.share().gres().isEmpty())));
  }
}
