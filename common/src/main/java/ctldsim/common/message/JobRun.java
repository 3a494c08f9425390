package ctldsim.common.message;

/** One run of a job. A requeue begins a new one, so a late message of the last is recognised. */
public record JobRun(long jobId, int restarts) {}
