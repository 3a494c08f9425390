package ctldsim.protocol.job;

import ctldsim.protocol.SlurmRequest;

/** Asks for a job that holds resources, to run steps in it. Only its owner and root may. */
public record ConfirmAllocation(long jobId) implements SlurmRequest<JobStatus> {}
