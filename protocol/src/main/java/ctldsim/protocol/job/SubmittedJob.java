package ctldsim.protocol.job;

/** A job that was accepted. One of srun or salloc may have started already. */
public record SubmittedJob(JobStatus status, PendingReason reason) {}
