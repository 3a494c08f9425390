package ctldsim.common.process;

import java.util.Comparator;

/** How a process ended: with a {@code code}, or killed by a {@code signal} other than 0. */
public record ExitStatus(int code, int signal) {
  /**
   * Slurm keeps the highest wait status, in which any exit code outranks any signal. Only a lack of
   * memory outranks both.
   */
  public static final Comparator<ExitStatus> WORST_LAST =
      Comparator.comparing(ExitStatus::isOutOfMemory)
          .thenComparingInt(ExitStatus::code)
          .thenComparingInt(ExitStatus::signal);

  public static final ExitStatus SUCCESS = new ExitStatus(0, 0);

  /** No real signal: what Slurm reports of a step in which the kernel killed for lack of memory. */
  public static final ExitStatus OUT_OF_MEMORY = new ExitStatus(0, 125);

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

  public boolean isOutOfMemory() {
    return signal == OUT_OF_MEMORY.signal && code == OUT_OF_MEMORY.code;
  }

  /** What the C library calls the signal, such as "Terminated". */
  public String signalDescription() {
    return switch (signal) {
      case 1 -> "Hangup";
      case 2 -> "Interrupt";
      case 3 -> "Quit";
      case 6 -> "Aborted";
      case SIGKILL -> "Killed";
      case 10 -> "User defined signal 1";
      case 11 -> "Segmentation fault";
      case 12 -> "User defined signal 2";
      case 13 -> "Broken pipe";
      case 14 -> "Alarm clock";
      case SIGTERM -> "Terminated";
      case 24 -> "CPU time limit exceeded";
      default -> "Unknown signal " + signal;
    };
  }

  /** The value of {@code $?}. */
  public int shellCode() {
    if (isOutOfMemory()) {
      return 1;
    }
    return signal == 0 ? code : 128 + signal;
  }

  /** As Slurm prints it, such as {@code 0:15}. */
  @Override
  public String toString() {
    return code + ":" + signal;
  }
}
