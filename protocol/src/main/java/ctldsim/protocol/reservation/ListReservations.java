package ctldsim.protocol.reservation;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/** Asks for the reservations that PrivateData lets the caller see, oldest first. */
public record ListReservations() implements SlurmRequest<ImmutableList<ReservationView>> {}
