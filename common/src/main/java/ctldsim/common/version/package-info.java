/** The one place that knows how Slurm's versions differ. */
package ctldsim.common.version;
