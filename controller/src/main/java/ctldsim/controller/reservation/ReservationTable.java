package ctldsim.controller.reservation;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.MembershipListener;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every reservation, oldest first, and the one place where one changes. */
final class ReservationTable implements MembershipListener {
  /** A reservation with the set of its nodes, which nobody changes. */
  record Booking(Reservation reservation, BitSet nodes) {}

  private final Context context;
  private final Map<String, Booking> byName = new LinkedHashMap<>();
  private Runnable listener = () -> {};

  ReservationTable(Context context) {
    this.context = context;
    context.nodes().listenToMembership(this);
  }

  void listen(Runnable next) {
    listener = next;
  }

  Collection<Booking> all() {
    return byName.values();
  }

  Optional<Booking> find(@Nullable String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** Stores one without telling anybody, less any nodes that the cluster no longer has. */
  void restore(Reservation reservation) {
    BitSet nodes = new BitSet();
    reservation
        .nodes()
        .forEach(name -> context.nodes().find(name).ifPresent(node -> nodes.set(node.index())));
    Reservation kept = reservation.toBuilder().nodes(context.nodes().namesOf(nodes)).build();
    byName.put(kept.name(), new Booking(kept, nodes));
  }

  @Override
  public void removed(Node node) {
    for (Booking booking : ImmutableList.copyOf(all())) {
      if (booking.nodes().get(node.index())) {
        restore(booking.reservation());
      }
    }
  }

  void put(Reservation reservation, ReservationChanged.Kind kind) {
    restore(reservation);
    announce(reservation, kind);
  }

  void remove(Reservation reservation, ReservationChanged.Kind kind) {
    byName.remove(reservation.name());
    announce(reservation, kind);
  }

  /** Those of {@code jobs} that name the reservation. */
  static ImmutableList<Job> naming(Reservation reservation, Collection<Job> jobs) {
    return jobs.stream()
        .filter(job -> reservation.name().equals(job.request().reservation()))
        .collect(toImmutableList());
  }

  private void announce(Reservation reservation, ReservationChanged.Kind kind) {
    context.journal().record(new ReservationChanged(kind, reservation));
    context.passes().request();
    listener.run();
  }
}
