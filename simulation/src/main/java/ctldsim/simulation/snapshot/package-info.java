/** Turns what a real site's scontrol printed into a controller's saved state, and machines. */
package ctldsim.simulation.snapshot;
