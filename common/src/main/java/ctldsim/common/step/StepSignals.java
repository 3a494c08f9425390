package ctldsim.common.step;

/**
 * Signals that only slurmstepd sees. It sends the tasks SIGTERM, and writes why in their output.
 */
public final class StepSignals {
  /** The step's own {@code --time} has run out. */
  public static final int TIME_LIMIT = 996;

  /** A task has failed under {@code --kill-on-bad-exit}. */
  public static final int TASK_FAILURE = 991;

  private StepSignals() {}
}
