package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/** Submits a heterogeneous job. The answer tells of its first component. */
public record SubmitHetJob(ImmutableList<JobRequest> components)
    implements SlurmRequest<SubmittedJob> {}
