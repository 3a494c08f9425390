package ctldsim.commands.submit.options;

import com.google.common.primitives.Ints;
import ctldsim.commands.CommandRun;
import ctldsim.common.process.ExitStatus;
import java.util.List;

/**
 * The exit statuses that variables can choose, so that a script can tell Slurm's failures apart.
 */
public final class FailureStatus {
  static final String ERROR = "SLURM_EXIT_ERROR";
  static final String IMMEDIATE = "SLURM_EXIT_IMMEDIATE";

  private FailureStatus() {}

  /** For a refused job or step, or a bad script. A bad option keeps its own status. */
  public static int ofError(CommandRun run) {
    return Math.max(1, chosen(run, ERROR));
  }

  /** For giving up because of {@code --immediate}. */
  public static int ofImmediate(CommandRun run) {
    return Math.max(1, chosen(run, IMMEDIATE));
  }

  /** Complains of a variable that would make a failure look like a success. */
  static void check(CommandRun run) {
    for (String name : List.of(ERROR, IMMEDIATE)) {
      if (chosen(run, name) == 0) {
        run.error(name + " has zero value");
      }
    }
  }

  private static int chosen(CommandRun run, String name) {
    Integer status = Ints.tryParse(run.environment().getOrDefault(name, "1"));
    return status == null ? 0 : ExitStatus.of(status).code();
  }
}
