package ctldsim.protocol.admin;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** {@code scontrol notify}: a line for the user of a running job. */
public record NotifyJob(long jobId, String text) implements SlurmRequest<Done> {}
