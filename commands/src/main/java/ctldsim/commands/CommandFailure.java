package ctldsim.commands;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;

/** Ends a run at once. It may be thrown from anywhere within one of the run's events. */
public final class CommandFailure extends RuntimeException {
  private final int status;
  private final boolean prefixed;

  private CommandFailure(int status, String text, boolean prefixed) {
    super(text, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.status = status;
    this.prefixed = prefixed;
  }

  /** Prints each line of {@code text} after "NAME: error: ", and exits with 1. */
  public static CommandFailure error(String text) {
    return error(1, text);
  }

  public static CommandFailure error(int status, String text) {
    return new CommandFailure(status, text, /* prefixed= */ true);
  }

  /** Prints {@code text} on stderr as it is. */
  public static CommandFailure plain(int status, String text) {
    return new CommandFailure(status, text, /* prefixed= */ false);
  }

  void end(CommandRun run) {
    for (String line : Splitter.on('\n').split(requireNonNull(getMessage()))) {
      if (prefixed) {
        run.error(line);
      } else {
        run.stderr().line(line);
      }
    }
    run.exit(status);
  }
}
