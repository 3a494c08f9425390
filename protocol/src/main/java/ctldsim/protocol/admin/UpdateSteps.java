package ctldsim.protocol.admin;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.JobRef;

/**
 * Gives a step a new time limit.
 *
 * @param steps without a step, it stands for all of the job's
 * @param timeLimit seconds, or {@code SlurmTime.INFINITE}
 */
public record UpdateSteps(JobRef steps, long timeLimit) implements SlurmRequest<Done> {}
