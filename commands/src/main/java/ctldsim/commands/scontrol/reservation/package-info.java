/** scontrol's commands for reservations. */
package ctldsim.commands.scontrol.reservation;
