package ctldsim.protocol.admin;

import ctldsim.common.message.ControllerMessage;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.JobRef;

/**
 * {@code scancel}. SIGKILL cancels a job, unless it is meant for its batch shell alone.
 *
 * @param jobs if it names a step, that alone gets the signal, whatever the {@code target}
 */
public record SignalJobs(JobRef jobs, int signal, ControllerMessage.Signal.Target target)
    implements SlurmRequest<Done> {}
