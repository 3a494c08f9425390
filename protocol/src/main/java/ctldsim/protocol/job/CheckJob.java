package ctldsim.protocol.job;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** Is refused if a submission would be, and submits nothing. It uses up a job id. */
public record CheckJob(JobRequest job) implements SlurmRequest<Done> {}
