package ctldsim.protocol.reservation;

import ctldsim.protocol.SlurmRequest;

/** Makes a reservation, and is answered with its name. For operators. */
public record CreateReservation(ReservationSettings settings) implements SlurmRequest<String> {}
