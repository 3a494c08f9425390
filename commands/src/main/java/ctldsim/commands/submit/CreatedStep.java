package ctldsim.commands.submit;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepShare;

/**
 * A part of an srun whose step the controller has admitted.
 *
 * @param firstTask how many tasks the parts before it have, after which its own are ranked
 * @param firstNode how many nodes those parts have
 */
record CreatedStep(StepPart part, JobStatus job, Step step, int firstTask, int firstNode) {
  /** The ranks that the tasks of one share have among those of all parts. */
  ImmutableIntArray ranksOn(StepShare share) {
    return ImmutableIntArray.copyOf(share.tasks().stream().map(task -> firstTask + task));
  }
}
