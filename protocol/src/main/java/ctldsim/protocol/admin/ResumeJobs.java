package ctldsim.protocol.admin;

import ctldsim.protocol.job.JobRef;

/** {@code scontrol resume}. */
public record ResumeJobs(JobRef jobs) implements ChangeJobs {}
