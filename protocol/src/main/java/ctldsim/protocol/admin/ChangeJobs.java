package ctldsim.protocol.admin;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.JobRef;

/**
 * An order for a job, or for tasks of an array. The refusal of a single job is thrown, and the
 * answer is then empty. For an array the answer has the outcomes, by their lowest task.
 */
public interface ChangeJobs extends SlurmRequest<ImmutableList<TaskOutcome>> {
  JobRef jobs();
}
