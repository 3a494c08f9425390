package ctldsim.controller.slurmdbd;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.RecordedReservation;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The reservations that there are and have been, as the controller has told accounting of them. */
public final class ReservationHistory {
  private final AccountingDatabase database;
  private final List<RecordedReservation> closed = new ArrayList<>();
  private final Map<Integer, RecordedReservation> latestById = new LinkedHashMap<>();

  ReservationHistory(AccountingDatabase database) {
    this.database = database;
  }

  /** Takes a new or changed reservation. */
  public void store(ReservationView view, long now) {
    Reservation reservation = view.reservation();
    RecordedReservation next =
        new RecordedReservation(
            view, reservation.start(), reservation.end(), associationsOf(reservation));
    RecordedReservation old = latestById.get(reservation.id());
    if (old != null && old.start() <= now && old.view().name().equals(view.name())) {
      boolean splits = old.start() < now && !isSameButForTimes(old, next);
      if (splits) {
        closed.add(old.during(old.start(), now));
      }
      next = next.during(splits ? now : old.start(), next.end());
    } else if (old != null && !old.view().name().equals(view.name())) {
      closed.add(old); // A controller without its saved state hands out ids again.
    }
    latestById.put(reservation.id(), next);
  }

  /** Ends a reservation early. One that has not begun leaves no trace. */
  public void end(Reservation reservation, long now) {
    RecordedReservation old = latestById.remove(reservation.id());
    if (old != null && old.start() <= now) {
      closed.add(old.during(old.start(), now));
    }
  }

  ImmutableList<RecordedReservation> all() {
    return ImmutableList.sortedCopyOf(
        Comparator.comparingLong(RecordedReservation::start)
            .thenComparing(each -> each.view().name()),
        Iterables.concat(closed, latestById.values()));
  }

  private static boolean isSameButForTimes(RecordedReservation one, RecordedReservation other) {
    Reservation first = one.view().reservation();
    Reservation second = other.view().reservation();
    return one.associations().equals(other.associations())
        && one.view().tres().equals(other.view().tres())
        && first.flags().equals(second.flags())
        && first.nodes().equals(second.nodes())
        && first.comment().equals(second.comment());
  }

  /** Those of its users, in its accounts if it has both; otherwise those of its accounts. */
  private ImmutableList<Long> associationsOf(Reservation reservation) {
    List<String> users = reservation.users();
    List<String> accounts = reservation.accounts();
    return database.tree().stream()
        .map(Association::key)
        .filter(
            key ->
                key.isUser()
                    ? users.contains(key.user())
                        && (accounts.isEmpty() || accounts.contains(key.account()))
                    : users.isEmpty() && accounts.contains(key.account()))
        .map(database::idOf)
        .collect(toImmutableList());
  }
}
