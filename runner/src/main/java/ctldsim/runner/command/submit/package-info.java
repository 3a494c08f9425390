/** sbatch, srun and salloc: the commands that ask for a job, and wait on it. */
package ctldsim.runner.command.submit;
