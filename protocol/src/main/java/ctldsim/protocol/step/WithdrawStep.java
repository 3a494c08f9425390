package ctldsim.protocol.step;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** The srun of a deferred step has given up. */
public record WithdrawStep(StepRequest step) implements SlurmRequest<Done> {}
