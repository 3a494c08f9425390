package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.reservation.ReservationView;

/**
 * A span of a reservation as accounting keeps it. A change to one that has begun starts a new span.
 *
 * @param associations the ids of those that its lists let in by name
 */
public record RecordedReservation(
    ReservationView view, long start, long end, ImmutableList<Long> associations) {
  /** Asks for all of them, by their start and then by name. */
  public record ListAll() implements DbdRequest<ImmutableList<RecordedReservation>> {}

  public RecordedReservation during(long from, long to) {
    return new RecordedReservation(view, from, to, associations);
  }
}
