package ctldsim.simulation;

import ctldsim.common.process.CapturedOutput;
import ctldsim.common.process.ExitStatus;
import org.jspecify.annotations.Nullable;

/** A command that a driver has started, and what it has written so far. */
public final class StartedCommand {
  final CapturedOutput stdout = new CapturedOutput("the command's stdout");
  final CapturedOutput stderr = new CapturedOutput("the command's stderr");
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
    return new CommandResult(status == null ? 0 : status.shellCode(), stdout.text(), stderr.text());
  }
}
