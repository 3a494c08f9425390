/** Slurm's ways of writing times and amounts, and the decoding of users' files. */
package ctldsim.common.format;
