package ctldsim.common.message;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.ExitStatus;
import java.util.OptionalLong;

/** What a batch job does on its first node. */
public sealed interface BatchWork {
  /**
   * A script to interpret.
   *
   * @param runtime for how many seconds it works if it cannot be interpreted
   */
  record Script(String text, ImmutableList<String> arguments, OptionalLong runtime)
      implements BatchWork {}

  /** Work known only by its length, as in a recorded workload. It writes no file. */
  record Timed(long seconds, ExitStatus status) implements BatchWork {}
}
