package ctldsim.protocol.reservation;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** Deletes a reservation that no job names. For operators, and under USER_DELETE its users. */
public record DeleteReservation(String name) implements SlurmRequest<Done> {}
