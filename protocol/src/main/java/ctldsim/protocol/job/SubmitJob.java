package ctldsim.protocol.job;

import ctldsim.protocol.SlurmRequest;

/** Submits a job. Only root may do so in another user's name. */
public record SubmitJob(JobRequest job) implements SlurmRequest<SubmittedJob> {}
