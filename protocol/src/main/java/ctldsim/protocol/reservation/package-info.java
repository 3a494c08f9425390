/** Reservations, as clients see and change them. */
package ctldsim.protocol.reservation;
