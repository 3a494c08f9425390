package ctldsim.nodesim.script;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.RunningProcess;
import java.util.function.Consumer;

/** A member of a {@link ProcessGroup}. Its parent hears of its end through the event loop. */
abstract class SimulatedProcess implements RunningProcess {
  final ProcessGroup group;
  final int id;
  private final Consumer<ExitStatus> onExit;
  private boolean ended;

  SimulatedProcess(ProcessGroup group, Consumer<ExitStatus> onExit) {
    this.group = group;
    this.id = group.join(this);
    this.onExit = onExit;
  }

  /** Has the process ignore {@code signal}, as its parent did when it started it. */
  void inheritIgnoring(int signal) {}

  final boolean hasEnded() {
    return ended;
  }

  /** Whether this shell has done {@code exec}, and only passes signals on to that program. */
  boolean isReplaced() {
    return false;
  }

  void end(ExitStatus status) {
    if (!ended) {
      ended = true;
      group.leave(this);
      group.setting().loop().post(() -> onExit.accept(status));
    }
  }

  /** The script that started it has ended without waiting for it. */
  void abandon() {
    end(ExitStatus.killedBy(ExitStatus.SIGKILL));
  }
}
