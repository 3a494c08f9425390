package ctldsim.protocol.admin;

import ctldsim.protocol.job.JobRef;

/** {@code scontrol update JobId=...}. */
public record UpdateJobs(JobRef jobs, JobUpdate update) implements ChangeJobs {}
