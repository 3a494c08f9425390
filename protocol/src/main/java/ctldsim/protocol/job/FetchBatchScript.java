package ctldsim.protocol.job;

import ctldsim.protocol.SlurmRequest;

/** Asks for the text of a job's script, which only its owner and operators may read. */
public record FetchBatchScript(JobRef job) implements SlurmRequest<String> {}
