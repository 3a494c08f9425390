package ctldsim.common.step;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Input;
import ctldsim.common.process.Output;

/** Supplies the streams of a step's tasks, and hears of their fate. */
public interface TaskListener {
  /** Asked once for each task, as it starts; so is {@link #stderr}. */
  Output stdout(int task, String node);

  Output stderr(int task, String node);

  /** What a task reads. */
  default Input stdin(int task, String node) {
    return Input.EMPTY;
  }

  void taskEnded(int task, String node, ExitStatus status);

  /**
   * Slurm has begun to kill the step, because its job is over or it was sent SIGKILL. It is said
   * once, before the node writes its {@code CANCELLED AT} line, and the tasks' ends follow.
   */
  void killed();

  /** The machine vanished under running tasks, or they cannot be killed. No end may follow. */
  void nodeLost(String node);
}
