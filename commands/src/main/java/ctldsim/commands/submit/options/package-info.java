/** The options of sbatch, srun and salloc, and the requests that they make. */
package ctldsim.commands.submit.options;
