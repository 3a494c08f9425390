package ctldsim.controller.reservation;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.NodeNames;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.RequestedNodes;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses the nodes of a reservation, and tests them against jobs and other reservations. */
final class ReservationNodes {
  private static final SlurmError OVERLAP =
      new SlurmError("Requested reservation overlaps with another reservation");

  /** How far ahead two repeating reservations are compared. */
  private static final long HORIZON = 7 * 86_400;

  private final Context context;
  private final ReservationTable table;

  ReservationNodes(Context context, ReservationTable table) {
    this.context = context;
    this.table = table;
  }

  /**
   * {@code wanted} with the nodes that are asked for, and the flags that tell how they were.
   *
   * @param named a host list, or ALL; null to keep its nodes, or to pick from its partition
   * @param count how many of them to pick; null for all
   */
  Reservation withNodes(Reservation wanted, @Nullable String named, @Nullable Integer count) {
    Optional<Partition> partition = Optional.ofNullable(wanted.partition()).map(this::partition);
    ReservationBuilder next = wanted.toBuilder().flags(flags(wanted, named, count));
    BitSet nodes =
        named == null ? context.nodes().setOf(wanted.nodes()) : nodesIn(named, partition);
    if (count == null) {
      requireFree(wanted, nodes);
    } else if (named != null) {
      nodes = pick(wanted.toBuilder().nodes(ImmutableList.of()).build(), nodes, count);
    } else {
      Partition from =
          partition
              .or(context.partitions()::defaultPartition)
              .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_PARTITION));
      next.partition(from.name());
      nodes = pick(wanted, from.nodes(), count);
    }
    return next.nodes(context.nodes().namesOf(nodes)).build();
  }

  private Partition partition(String name) {
    return context
        .partitions()
        .find(name)
        .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_PARTITION));
  }

  private BitSet nodesIn(String named, Optional<Partition> partition) {
    return NodeNames.isAll(named)
        ? partition.map(Partition::nodes).orElseGet(context.nodes()::members)
        : context.nodes().setOf(RequestedNodes.expand(named));
  }

  private static ImmutableSet<ReservationFlag> flags(
      Reservation wanted, @Nullable String named, @Nullable Integer count) {
    Set<ReservationFlag> flags = new TreeSet<>(wanted.flags());
    if (named != null || count != null) {
      flags.remove(ReservationFlag.ALL_NODES);
      flags.remove(ReservationFlag.PART_NODES);
    }
    if (named != null) {
      flags.add(ReservationFlag.SPEC_NODES);
    }
    if (NodeNames.isAll(named)) {
      flags.add(
          wanted.partition() == null ? ReservationFlag.ALL_NODES : ReservationFlag.PART_NODES);
    }
    return Sets.immutableEnumSet(flags);
  }

  /** Refuses nodes that another reservation has then, or on which a job will still be running. */
  private void requireFree(Reservation wanted, BitSet nodes) {
    if (!wanted.mayOverlap()
        && nodes.intersects(reservedDuring(wanted, other -> !other.mayOverlap()))) {
      throw new SlurmRefusal(OVERLAP);
    }
    if (!wanted.has(ReservationFlag.IGNORE_JOBS) && nodes.intersects(busyAtStartOf(wanted))) {
      throw new SlurmRefusal(SlurmError.NODES_BUSY);
    }
  }

  /**
   * Takes {@code count} of {@code offered}, in node order: first those that it has already, then
   * from each of its {@link #choices}, where those that are free in time come first.
   */
  private BitSet pick(Reservation wanted, BitSet offered, int count) {
    BitSet picked = context.nodes().setOf(wanted.nodes());
    while (picked.cardinality() > count) {
      int idle =
          picked.stream()
              .filter(index -> context.nodes().get(index).usage().isIdle())
              .findFirst()
              .orElse(picked.nextSetBit(0));
      picked.clear(idle);
    }
    BitSet busy = busyAtStartOf(wanted);
    for (BitSet choice : choices(wanted, offered)) {
      fill(picked, NodeSets.without(choice, busy), count);
      if (wanted.has(ReservationFlag.IGNORE_JOBS)) {
        fill(picked, choice, count);
      }
    }
    if (picked.cardinality() < count) {
      throw new SlurmRefusal(SlurmError.NODES_BUSY);
    }
    return picked;
  }

  /**
   * The nodes that it may have, the best first. Even one that may overlap prefers nodes that are
   * not reserved, and only OVERLAP opens a reservation to a plain one (scenario
   * counted-reservation-avoids-maintenance).
   */
  private List<BitSet> choices(Reservation wanted, BitSet offered) {
    BitSet inService = NodeSets.both(offered, context.nodes().available());
    List<BitSet> choices = new ArrayList<>();
    choices.add(NodeSets.without(inService, reservedDuring(wanted, other -> true)));
    choices.add(
        NodeSets.without(
            inService, reservedDuring(wanted, other -> !other.has(ReservationFlag.OVERLAP))));
    if (wanted.mayOverlap()) {
      choices.add(inService);
    }
    if (wanted.has(ReservationFlag.MAINT)) {
      choices.add(offered);
    }
    return choices;
  }

  private static void fill(BitSet picked, BitSet from, int count) {
    BitSet more = (BitSet) from.clone();
    more.andNot(picked);
    more.stream().limit(count - picked.cardinality()).forEach(picked::set);
  }

  private BitSet reservedDuring(Reservation wanted, Predicate<Reservation> counts) {
    BitSet reserved = new BitSet();
    for (ReservationTable.Booking booking : table.all()) {
      Reservation other = booking.reservation();
      if (!other.name().equals(wanted.name()) && counts.test(other) && coincide(wanted, other)) {
        reserved.or(booking.nodes());
      }
    }
    return reserved;
  }

  private static boolean coincide(Reservation one, Reservation other) {
    long horizon = Math.max(one.start(), other.start()) + HORIZON;
    while (!one.meets(other.start(), other.end())) {
      boolean oneIsFirst = one.end() <= other.start();
      Reservation first = oneIsFirst ? one : other;
      if (first.repeatsEvery() == 0 || first.start() > horizon) {
        return false;
      }
      other = oneIsFirst ? other : one;
      one = first.shiftedBy(first.repeatsEvery());
    }
    return true;
  }

  private BitSet busyAtStartOf(Reservation wanted) {
    BitSet busy = new BitSet();
    for (Job job : context.jobs().running()) {
      if (job.status().endTime() > wanted.start()
          && !wanted.name().equals(job.request().reservation())) {
        busy.or(context.nodes().setOf(job.allocation().nodes()));
      }
    }
    return busy;
  }
}
