package ctldsim.protocol.job;

import ctldsim.protocol.SlurmRequest;

/** Asks when and where a job would start, as {@code --test-only} does. It uses up a job id. */
public record TestJob(JobRequest job) implements SlurmRequest<ExpectedStart> {}
