package ctldsim.commands.submit;

import ctldsim.common.hostlist.Ranges;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Signals;
import java.util.BitSet;

/** How tasks on one node ended. srun names those that ended alike together. */
record TaskEnd(String node, ExitStatus status) {
  /** Such as {@code n1: tasks 0-1: Exited with exit code 1}. */
  String describe(BitSet tasks) {
    return node + ": " + named(tasks) + ": " + outcome();
  }

  static String named(BitSet tasks) {
    return (tasks.cardinality() == 1 ? "task " : "tasks ") + Ranges.format(tasks);
  }

  private String outcome() {
    if (status.isOutOfMemory()) {
      return "Out Of Memory";
    }
    if (status.signal() != 0) {
      return Signals.deathMessage(status.signal()).orElse("Signal " + status.signal());
    }
    return status.isSuccess() ? "Completed" : "Exited with exit code " + status.code();
  }
}
