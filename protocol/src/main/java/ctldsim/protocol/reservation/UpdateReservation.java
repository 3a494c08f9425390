package ctldsim.protocol.reservation;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** Changes the reservation that {@code settings} names. For operators. */
public record UpdateReservation(ReservationSettings settings) implements SlurmRequest<Done> {}
