/** Simulated time and the one run loop. Nothing here knows of Slurm. */
package ctldsim.common.kernel;
