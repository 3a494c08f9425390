/** scontrol's commands for reservations. */
package ctldsim.runner.command.scontrol.reservation;
