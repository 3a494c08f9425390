package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/**
 * Asks for jobs. An id that is not known is refused with "Invalid job id specified"; a known array
 * that lacks the named task gives an empty list.
 */
public record ListJobs(JobQuery query) implements SlurmRequest<ImmutableList<JobView>> {}
