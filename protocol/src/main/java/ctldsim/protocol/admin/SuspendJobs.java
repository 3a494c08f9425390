package ctldsim.protocol.admin;

import ctldsim.protocol.job.JobRef;

/** {@code scontrol suspend}. */
public record SuspendJobs(JobRef jobs) implements ChangeJobs {}
