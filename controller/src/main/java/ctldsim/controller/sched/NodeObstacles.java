package ctldsim.controller.sched;

import ctldsim.common.hostlist.HostList;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.select.Demand;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.BitSet;
import java.util.List;

/**
 * Words the obstacle of a job for which no nodes were found (scenario main-busy-or-unavailable).
 */
final class NodeObstacles {
  private final Context context;
  private final Reservations reservations;

  NodeObstacles(Context context, Reservations reservations) {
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
   * The nodes that the reason lists as UnavailableNodes: those that are down, whether or not the
   * job needs them, and never one that is only drained (scenario main-reasons-with-nodes-down).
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
