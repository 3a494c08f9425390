package ctldsim.controller.reservation;

import static ctldsim.controller.reservation.ReservationErrors.refuseIf;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.NodeNames;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationBuilder;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Gives a reservation the nodes that scontrol asks for, and the flags that tell how it asked. */
final class ReservationNodes {
  private static final ImmutableList<ReservationFlag> OF_ALL =
      ImmutableList.of(ReservationFlag.ALL_NODES, ReservationFlag.PART_NODES);

  /** The commas of a host list that stand outside brackets. */
  private static final Splitter PARTS = Splitter.onPattern(",(?![^\\[]*])").omitEmptyStrings();

  private final Context context;
  private final NodePicker picker;

  ReservationNodes(Context context, NodePicker picker) {
    this.context = context;
    this.picker = picker;
  }

  Reservation created(Reservation wanted, ReservedTres asked) {
    ReservationSettings settings = asked.settings();
    String named = settings.nodes();
    if (named != null) {
      Reservation next = withNamed(wanted, named);
      refuseIf(next.nodes().isEmpty(), SlurmError.INVALID_NODE_NAME);
      requireNoOverlap(next);
      if (settings.coreCount() == null) {
        requireNoJobs(next);
      }
      return asked.wantsShares() ? withShares(next, asked) : next;
    }
    if (wanted.has(ReservationFlag.ANY_NODES)) {
      refuseIf(settings.coreCount() != null, ReservationErrors.INVALID_CPU_COUNT);
      return wanted;
    }
    refuseIf(settings.nodeCount() == null && !asked.wantsShares(), SlurmError.INVALID_NODE_NAME);
    int count = requireNonNullElse(settings.nodeCount(), 0);
    picker.requireFeatures(wanted, count);
    return asked.wantsShares() ? withShares(wanted, asked) : grown(wanted, count);
  }

  Reservation updated(Reservation old, ReservationSettings settings) {
    Reservation next = old;
    String named = settings.nodes();
    Integer count = settings.nodeCount();
    if (named != null && named.isEmpty()) {
      count = count == null || count == 0 ? old.nodes().size() : count;
      next =
          FlagRules.with(
              withNodes(old, new BitSet()), List.of(), List.of(ReservationFlag.SPEC_NODES));
    } else if (named != null) {
      next = withNamed(old, named);
    }
    if (count != null) {
      next = resized(FlagRules.with(next, List.of(), OF_ALL), count);
    }
    requireNoOverlap(next);
    requireNoJobs(next);
    return next;
  }

  private Reservation withNamed(Reservation wanted, String named) {
    if (!NodeNames.isAll(named)) {
      return FlagRules.with(
          withNodes(wanted, listed(wanted, named)), List.of(ReservationFlag.SPEC_NODES), OF_ALL);
    }
    ReservationFlag all =
        wanted.has(ReservationFlag.PART_NODES)
            ? ReservationFlag.PART_NODES
            : ReservationFlag.ALL_NODES;
    return following(FlagRules.with(wanted, List.of(ReservationFlag.SPEC_NODES, all), OF_ALL));
  }

  /** With the present nodes of its partition or of the cluster, if it is to have them all. */
  Reservation following(Reservation reservation) {
    if (reservation.has(ReservationFlag.PART_NODES)) {
      return withNodes(reservation, picker.partitionOf(reservation).nodes());
    }
    return reservation.has(ReservationFlag.ALL_NODES)
        ? withNodes(reservation, context.nodes().members())
        : reservation;
  }

  private BitSet listed(Reservation old, String named) {
    if (!AccessLists.hasSign(named)) {
      return nodesIn(named);
    }
    BitSet nodes = context.nodes().setOf(old.nodes());
    for (String part : PARTS.split(named)) {
      refuseIf(!AccessLists.hasSign(part), SlurmError.INVALID_NODE_NAME);
      nodesIn(part.substring(1)).stream().forEach(index -> nodes.set(index, part.startsWith("+")));
    }
    return nodes;
  }

  private BitSet nodesIn(String hostList) {
    return context.nodes().setOf(NodeNames.resolve(hostList, context.nodes(), context.conf()));
  }

  /** It sheds idle nodes from the front, and then busy ones from the back. */
  private Reservation resized(Reservation old, int count) {
    BitSet nodes = context.nodes().setOf(old.nodes());
    if (count > nodes.cardinality()) {
      return grown(old, count);
    }
    NodeSets.both(nodes, context.nodes().idle()).stream()
        .limit(nodes.cardinality() - count)
        .forEach(nodes::clear);
    NodeSets.copy(nodes).stream().skip(count).forEach(nodes::clear);
    return withNodes(old, nodes);
  }

  private Reservation grown(Reservation old, int count) {
    BitSet nodes =
        picker
            .nodes(old, count - old.nodes().size(), new BitSet())
            .orElseThrow(() -> new SlurmRefusal(SlurmError.NODES_BUSY));
    nodes.or(context.nodes().setOf(old.nodes()));
    return withNodes(old, nodes).toBuilder().partition(picker.partitionOf(old).name()).build();
  }

  private Reservation withShares(Reservation wanted, ReservedTres asked) {
    ReservationSettings settings = asked.settings();
    int nodes =
        wanted.nodes().isEmpty()
            ? requireNonNullElse(settings.nodeCount(), 0)
            : wanted.nodes().size();
    int counted = requireNonNullElse(settings.coreCount(), 0);
    int coresEach = settings.tresIsPerNode() && nodes > 0 ? counted : 0;
    int cores = Math.max(counted, Ints.saturatedCast((long) coresEach * nodes));
    refuseIf(
        settings.coreCount() != null && cores < Math.max(1, nodes),
        ReservationErrors.TOO_FEW_CORES);
    ResourceRequest request =
        NodePicker.requestFor(wanted, cores, asked.gres())
            .minNodes(nodes)
            .maxNodes(nodes)
            .tasksPerNode(coresEach)
            .requiredNodes(wanted.nodes())
            .build();
    return picker
        .shares(wanted, request)
        .map(
            shares ->
                withShares(wanted, shares)
                    .namesGresTypes(asked.gres().stream().anyMatch(gres -> gres.type() != null))
                    .partition(picker.partitionOf(wanted).name())
                    .build())
        .orElseThrow(() -> new SlurmRefusal(SlurmError.NODES_BUSY));
  }

  static ReservationBuilder withShares(Reservation reservation, ImmutableList<NodeShare> shares) {
    return reservation.toBuilder()
        .shares(shares)
        .nodes(ImmutableList.copyOf(Lists.transform(shares, NodeShare::node)));
  }

  Reservation withNodes(Reservation reservation, BitSet nodes) {
    return reservation.toBuilder().nodes(context.nodes().namesOf(nodes)).build();
  }

  /** Only another reservation of whole nodes is in the way. */
  private void requireNoOverlap(Reservation wanted) {
    BitSet nodes = context.nodes().setOf(wanted.nodes());
    refuseIf(
        !wanted.mayOverlap()
            && picker.rivals(wanted, other -> other.hasWholeNodes() && !other.mayOverlap()).stream()
                .anyMatch(other -> other.nodes().intersects(nodes)),
        ReservationErrors.OVERLAP);
  }

  /** Refuses nodes on which a job of somebody else will still be running. */
  private void requireNoJobs(Reservation wanted) {
    Set<String> nodes = ImmutableSet.copyOf(wanted.nodes());
    refuseIf(
        !wanted.has(ReservationFlag.IGNORE_JOBS)
            && context.jobs().running().stream()
                .anyMatch(
                    job ->
                        job.status().endTime() > wanted.start()
                            && !wanted.name().equals(job.request().reservation())
                            && !Collections.disjoint(nodes, job.allocation().nodes())),
        SlurmError.NODES_BUSY);
  }
}
