package ctldsim.protocol.step;

import ctldsim.common.message.JobRun;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** A step's last task has ended. */
public record CompleteStep(JobRun run, int stepId, ExitStatus status)
    implements SlurmRequest<Done> {}
