package ctldsim.common.process;

/** How a process ended: with a {@code code}, or killed by a {@code signal} other than 0. */
public record ExitStatus(int code, int signal) {
  public static final ExitStatus SUCCESS = new ExitStatus(0, 0);
  public static final int SIGKILL = 9;
  public static final int SIGTERM = 15;

  public static ExitStatus of(int code) {
    return new ExitStatus(code & 0xff, 0);
  }

  public static ExitStatus killedBy(int signal) {
    return new ExitStatus(0, signal);
  }

  public boolean isSuccess() {
    return code == 0 && signal == 0;
  }

  /** The value of {@code $?}. */
  public int shellCode() {
    return signal == 0 ? code : 128 + signal;
  }

  /** As Slurm prints it, such as {@code 0:15}. */
  @Override
  public String toString() {
    return code + ":" + signal;
  }
}
