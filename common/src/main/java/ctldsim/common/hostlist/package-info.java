/** Slurm's notation for lists of hosts and of numbers. */
package ctldsim.common.hostlist;
