/** Joins the controller, the machines and Slurm's commands on one clock, for a driver to steer. */
package ctldsim.simulation;
