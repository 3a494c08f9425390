package ctldsim.common.process;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.Optional;
import java.util.OptionalInt;

/** Linux's signals, as far as a process's fate depends on them. */
public final class Signals {
  public static final int EXIT = 0;
  public static final int INTERRUPT = 2;
  public static final int CONTINUE = 18;
  public static final int STOP = 19;
  public static final int TERMINAL_STOP = 20;

  private static final ImmutableList<String> NAMES =
      ImmutableList.copyOf(
          Splitter.on(' ')
              .split(
                  "EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT"
                      + " CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS"));

  private Signals() {}

  /** Whether it ends a process that has no handler for it. */
  public static boolean isFatal(int signal) {
    return signal != EXIT && (signal < 17 || signal > 23) && signal != 28;
  }

  /** Whether it stops a process that has no handler for it. */
  public static boolean stops(int signal) {
    return signal == STOP || signal == TERMINAL_STOP;
  }

  /** Reads {@code 15}, {@code TERM} or {@code SIGTERM}. */
  public static OptionalInt parse(String word) {
    Integer number = Ints.tryParse(word);
    String name = Ascii.toUpperCase(word);
    int signal =
        number != null ? number : NAMES.indexOf(name.startsWith("SIG") ? name.substring(3) : name);
    return signal < 0 ? OptionalInt.empty() : OptionalInt.of(signal);
  }

  /** Such as {@code TERM}; the number itself for a signal that has no name. */
  public static String name(int signal) {
    return signal < NAMES.size() ? NAMES.get(signal) : Integer.toString(signal);
  }

  /** What a shell says of a child that died of it, where it is one that users send. */
  public static Optional<String> deathMessage(int signal) {
    return Optional.ofNullable(
        switch (signal) {
          case 1 -> "Hangup";
          case 9 -> "Killed";
          case 10 -> "User defined signal 1";
          case 12 -> "User defined signal 2";
          case 15 -> "Terminated";
          default -> null;
        });
  }
}
