package ctldsim.runner.scenario.play;

import com.google.common.base.Ascii;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;

/** How a scenario ended, with the exit status that says so. */
public enum Outcome {
  PASSED(0),
  /** It failed, and says that this is a known difference. */
  SKIPPED(0),
  /** An expectation does not hold. */
  FAILED(1),
  /** The input is wrong. */
  INVALID(2),
  /** It needs something that Slurm has and the simulator does not. */
  UNSUPPORTED(3),
  /** The simulator has a bug. */
  CRASHED(4);

  private final int exitStatus;

  Outcome(int exitStatus) {
    this.exitStatus = exitStatus;
  }

  public static Outcome of(Throwable failure) {
    if (failure instanceof InputException) {
      return INVALID;
    }
    return failure instanceof NotModelledException ? UNSUPPORTED : CRASHED;
  }

  public int exitStatus() {
    return exitStatus;
  }

  public boolean countsAsFailed() {
    return exitStatus != 0;
  }

  public String word() {
    return Ascii.toLowerCase(name());
  }
}
