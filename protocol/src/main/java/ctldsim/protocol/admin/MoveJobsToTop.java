package ctldsim.protocol.admin;

import ctldsim.protocol.job.JobRef;

/** {@code scontrol top}. */
public record MoveJobsToTop(JobRef jobs) implements ChangeJobs {}
