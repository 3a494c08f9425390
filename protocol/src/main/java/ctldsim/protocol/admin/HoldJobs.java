package ctldsim.protocol.admin;

import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobRef;

/** {@code scontrol hold} and {@code uhold}. Only an operator's hold can be of the kind ADMIN. */
public record HoldJobs(JobRef jobs, Hold kind) implements ChangeJobs {}
