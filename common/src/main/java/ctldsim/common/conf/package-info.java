/** Slurm's configuration files, and the values read from them. */
package ctldsim.common.conf;
