package ctldsim.protocol.step;

import ctldsim.protocol.job.JobStatus;

/**
 * A running step as every command shows it.
 *
 * @param used for how many seconds it has run
 * @param cpus 0 unless an srun made it
 */
public record StepView(JobStatus job, Step step, long used, long cpus) {}
