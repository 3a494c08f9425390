/** Advance reservations of whole nodes. */
package ctldsim.controller.reservation;
