package ctldsim.common.step;

/** srun's end of a step. It is never called from within the launch itself. */
public interface StepListener extends TaskListener {
  /** The error of a launch on a node whose Prolog failed. */
  String PROLOG_FAILED = "Job prolog failed";

  /**
   * The node started no task, as it has no slurmd or does not know the run. No end follows for its
   * tasks.
   *
   * @param error Slurm's text, such as "Invalid job credential"
   */
  void launchFailed(String node, String error);
}
