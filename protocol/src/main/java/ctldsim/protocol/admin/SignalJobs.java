package ctldsim.protocol.admin;

import ctldsim.common.message.ControllerMessage;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.JobRef;

/**
 * {@code scancel}. SIGKILL cancels a job, unless it is meant for its batch shell alone.
 *
 * @param jobs if it names a step, that alone gets the signal, whatever the {@code target}
 * @param partsWaitingJob whether it may cancel one waiting component alone, as {@code --ctld} does
 */
public record SignalJobs(
    JobRef jobs, int signal, ControllerMessage.Signal.Target target, boolean partsWaitingJob)
    implements SlurmRequest<Done> {}
