package ctldsim.controller.reservation;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.BitSet;
import java.util.Optional;

/** Exchanges the nodes that a counted reservation has lost, and keeps PART_NODES up to date. */
final class NodeReplacer {
  private final Context context;
  private final ReservationTable table;
  private final NodePicker picker;
  private final ReservationNodes nodes;

  NodeReplacer(Context context, ReservationTable table, NodePicker picker) {
    this.context = context;
    this.table = table;
    this.picker = picker;
    this.nodes = new ReservationNodes(context, picker);
  }

  /** Cores move only if they are all on one node. */
  static boolean mayChange(Reservation reservation) {
    return !reservation.nodes().isEmpty()
        && reservation.shares().size() <= 1
        && !reservation.has(ReservationFlag.SPEC_NODES)
        && !reservation.has(ReservationFlag.STATIC)
        && !reservation.has(ReservationFlag.MAINT);
  }

  /** Gives a reservation of all nodes those that its partition, or the cluster, has now. */
  void follow(Reservation reservation) {
    if (hasPartition(reservation)) {
      store(reservation, nodes.following(reservation));
    }
  }

  void replaceLostNodes(Reservation reservation) {
    if (!mayChange(reservation) || reservation.partition() == null || !hasPartition(reservation)) {
      return;
    }
    BitSet kept =
        NodeSets.both(context.nodes().available(), picker.partitionOf(reservation).nodes());
    if (reservation.has(ReservationFlag.REPLACE)) {
      kept.and(context.nodes().idle());
    }
    BitSet own = context.nodes().setOf(reservation.nodes());
    own.stream()
        .filter(index -> context.nodes().get(index).resumesAfterReboot())
        .forEach(kept::set);
    BitSet lost = NodeSets.without(own, kept);
    if (!lost.isEmpty()) {
      store(
          reservation,
          reservation.hasWholeNodes()
              ? exchanged(reservation, NodeSets.both(own, kept), lost)
              : moved(reservation));
    }
  }

  private boolean hasPartition(Reservation reservation) {
    String name = reservation.partition();
    return name == null || context.partitions().find(name).isPresent();
  }

  /** If there are too few others it tries half as many, and keeps the first of the lost nodes. */
  private Reservation exchanged(Reservation reservation, BitSet kept, BitSet lost) {
    Reservation rest = nodes.withNodes(reservation, kept);
    for (int count = lost.cardinality(); count > 0; count /= 2) {
      Optional<BitSet> found = picker.nodes(rest, count, lost);
      if (found.isPresent()) {
        kept.or(found.get());
        lost.stream()
            .limit(Math.max(0, reservation.nodes().size() - kept.cardinality()))
            .forEach(kept::set);
        return nodes.withNodes(reservation, kept);
      }
    }
    return reservation;
  }

  private Reservation moved(Reservation reservation) {
    NodeShare share = reservation.shares().get(0);
    ImmutableList<GresRequest> gres =
        share.gres().stream()
            .map(held -> GresRequest.perNode(held.name(), held.type(), held.count()))
            .collect(toImmutableList());
    ResourceRequest request =
        NodePicker.requestFor(reservation, share.cores().length(), gres)
            .minNodes(1)
            .maxNodes(1)
            .excludedNodes(reservation.nodes())
            .build();
    return picker
        .shares(reservation, request)
        .map(shares -> ReservationNodes.withShares(reservation, shares).build())
        .orElse(reservation);
  }

  private void store(Reservation old, Reservation next) {
    if (!next.equals(old)) {
      table.put(next, ReservationChanged.Kind.NODES_REPLACED);
    }
  }
}
