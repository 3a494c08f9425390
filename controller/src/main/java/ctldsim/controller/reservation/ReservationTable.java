package ctldsim.controller.reservation;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.MembershipListener;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every reservation, oldest first, and the one place where one changes. */
final class ReservationTable implements MembershipListener {
  /** A reservation with the set of its nodes, which nobody changes. */
  record Booking(Reservation stored, BitSet nodes, Clock clock) {
    Reservation reservation() {
      return stored.at(clock.now());
    }

    /** A floating one marks its nodes from its creation on (scenario reservation-floats). */
    boolean marksNodesAt(long time) {
      return stored.has(ReservationFlag.TIME_FLOAT) ? time < stored.end() : stored.isActiveAt(time);
    }
  }

  private final Context context;
  private final Map<String, Booking> byName = new LinkedHashMap<>();
  private final List<Consumer<ReservationChanged>> listeners = new ArrayList<>();
  private int lastId;

  ReservationTable(Context context) {
    this.context = context;
    context.nodes().listeners().onMembership(this);
  }

  void listen(Consumer<ReservationChanged> listener) {
    listeners.add(listener);
  }

  Collection<Booking> all() {
    return byName.values();
  }

  /** A copy, during a walk through which the table may change. */
  ImmutableList<Reservation> reservations() {
    return all().stream().map(Booking::reservation).collect(toImmutableList());
  }

  Optional<Booking> find(@Nullable String name) {
    return Optional.ofNullable(byName.get(name));
  }

  int takeId() {
    return ++lastId;
  }

  /** Stores one without telling anybody, less any nodes that the cluster no longer has. */
  void restore(Reservation reservation) {
    BitSet nodes = new BitSet();
    reservation
        .nodes()
        .forEach(name -> context.nodes().find(name).ifPresent(node -> nodes.set(node.index())));
    Reservation kept =
        reservation.toBuilder()
            .nodes(context.nodes().namesOf(nodes))
            .shares(
                reservation.shares().stream()
                    .filter(share -> context.nodes().find(share.node()).isPresent())
                    .collect(toImmutableList()))
            .build();
    byName.put(kept.name(), new Booking(kept, nodes, context.clock()));
    lastId = Math.max(lastId, kept.id());
  }

  @Override
  public void removed(Node node) {
    for (Booking booking : ImmutableList.copyOf(all())) {
      if (booking.nodes().get(node.index())) {
        restore(booking.reservation());
        announce(
            find(booking.stored().name()).orElseThrow().reservation(),
            ReservationChanged.Kind.NODES_REPLACED);
      }
    }
  }

  void put(Reservation reservation, ReservationChanged.Kind kind) {
    restore(reservation);
    announce(reservation, kind);
  }

  /** Moves a repeating reservation on to its next time. */
  void repeat(Reservation reservation) {
    put(
        Recurrence.next(reservation, context.now()).toBuilder().id(takeId()).build(),
        ReservationChanged.Kind.REPEATED);
  }

  void remove(Reservation reservation, ReservationChanged.Kind kind) {
    byName.remove(reservation.name());
    announce(reservation, kind);
  }

  /** The reservations that a job names. */
  static List<String> namedBy(JobRequest request) {
    String names = request.reservation();
    return names == null ? List.of() : Splitter.on(',').omitEmptyStrings().splitToList(names);
  }

  /** Those of {@code jobs} that name the reservation. */
  static ImmutableList<Job> naming(Reservation reservation, Collection<Job> jobs) {
    return jobs.stream()
        .filter(job -> namedBy(job.request()).contains(reservation.name()))
        .collect(toImmutableList());
  }

  /** The running and the pending jobs that name the reservation. */
  ImmutableList<Job> jobsOf(Reservation reservation) {
    return ImmutableList.sortedCopyOf(
        Comparator.comparingLong(Job::id),
        Iterables.concat(
            naming(reservation, context.jobs().running()),
            naming(reservation, context.jobs().pending())));
  }

  private void announce(Reservation reservation, ReservationChanged.Kind kind) {
    ReservationChanged change = new ReservationChanged(kind, reservation);
    context.journal().record(change);
    context.passes().request();
    listeners.forEach(listener -> listener.accept(change));
  }
}
