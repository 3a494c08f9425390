package ctldsim.nodesim.step;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;

/** srun's end of a step. It is never called from within the launch itself. */
public interface StepListener {
  /** Asked once for each task, as it starts; so is {@link #stderr}. */
  Output stdout(int task, String node);

  Output stderr(int task, String node);

  void taskEnded(int task, String node, ExitStatus status);

  /**
   * Slurm has begun to kill the step, because its job is over or it was sent SIGKILL. It is said
   * once, before the node writes its {@code CANCELLED AT} line, and the tasks' ends follow.
   */
  void killed();

  /**
   * The node started no task, as it has no slurmd or does not know the run. No end follows for its
   * tasks.
   *
   * @param error Slurm's text, such as "Invalid job credential"
   */
  void launchFailed(String node, String error);

  /** The machine vanished under running tasks. No end follows for them. */
  void nodeLost(String node);
}
