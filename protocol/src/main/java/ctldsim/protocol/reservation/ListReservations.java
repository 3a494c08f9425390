package ctldsim.protocol.reservation;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/** Asks for the reservations, oldest first. */
public record ListReservations() implements SlurmRequest<ImmutableList<ReservationView>> {}
