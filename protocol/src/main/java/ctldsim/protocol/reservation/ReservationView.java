package ctldsim.protocol.reservation;

import com.google.common.collect.ImmutableMap;

/**
 * A reservation at one moment, as clients are told of it.
 *
 * @param tres its CPUs, and those of its GRES and licenses that accounting tracks
 */
public record ReservationView(
    Reservation reservation, boolean isActive, int cores, ImmutableMap<String, Long> tres) {
  public String name() {
    return reservation.name();
  }
}
