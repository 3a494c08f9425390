package ctldsim.protocol.step;

import ctldsim.protocol.SlurmRequest;

/** Asks for a step. An srun whose step is deferred gets {@link JobNotice.Retry} in its turn. */
public record CreateStep(StepRequest step) implements SlurmRequest<StepOutcome> {}
