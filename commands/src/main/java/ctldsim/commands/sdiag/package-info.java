/** sdiag: the controller's counters. */
package ctldsim.commands.sdiag;
