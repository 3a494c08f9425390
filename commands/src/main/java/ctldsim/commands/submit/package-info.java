/** sbatch, srun and salloc: the commands that ask for a job, and wait on it. */
package ctldsim.commands.submit;
