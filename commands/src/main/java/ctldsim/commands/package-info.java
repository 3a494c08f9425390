/** Slurm's commands as simulated processes: what they share, and the table of them. */
package ctldsim.commands;
