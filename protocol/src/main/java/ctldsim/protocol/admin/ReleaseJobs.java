package ctldsim.protocol.admin;

import ctldsim.protocol.job.JobRef;

/** {@code scontrol release}. */
public record ReleaseJobs(JobRef jobs) implements ChangeJobs {}
