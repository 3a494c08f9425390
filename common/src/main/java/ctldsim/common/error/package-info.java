/** The failures that are not Slurm's own refusals: wrong input, and what is not modelled. */
package ctldsim.common.error;
