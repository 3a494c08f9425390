package ctldsim.commands.getopt;

/** A command line that getopt refuses. The message is glibc's, without the program's name. */
public final class UsageException extends RuntimeException {
  UsageException(String message) {
    super(message, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
  }

  /** What Slurm's commands print for it: glibc's line, then where to find help. */
  public String report(String program) {
    return program + ": " + getMessage() + "\nTry \"" + program + " --help\" for more information";
  }
}
