package ctldsim.protocol.step;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.JobQuery;

/** Asks for the running steps of some jobs, each job's oldest first. An unknown id is refused. */
public record ListSteps(JobQuery query) implements SlurmRequest<ImmutableList<StepView>> {}
