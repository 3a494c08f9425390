package ctldsim.simulation;

import ctldsim.common.process.ExitStatus;
import org.jspecify.annotations.Nullable;

/** A command that a driver has started, and what it has written so far. */
public final class StartedCommand {
  final StringBuilder stdout = new StringBuilder();
  final StringBuilder stderr = new StringBuilder();
  private @Nullable ExitStatus status;

  StartedCommand() {}

  void ended(ExitStatus exit) {
    status = exit;
  }

  public boolean hasEnded() {
    return status != null;
  }

  /** Its result, of which the exit status is 0 until it has ended. */
  public CommandResult result() {
    return new CommandResult(
        status == null ? 0 : status.shellCode(), stdout.toString(), stderr.toString());
  }
}
