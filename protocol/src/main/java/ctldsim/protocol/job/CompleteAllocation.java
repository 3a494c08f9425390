package ctldsim.protocol.job;

import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** srun or salloc gives its job up. One that still waits is cancelled. */
public record CompleteAllocation(long jobId, ExitStatus status) implements SlurmRequest<Done> {}
