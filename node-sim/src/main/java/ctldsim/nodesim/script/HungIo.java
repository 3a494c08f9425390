package ctldsim.nodesim.script;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Signals;
import java.util.function.Consumer;

/**
 * A process in uninterruptible sleep, as on a file system that does not answer. A signal takes
 * effect only when the wait is over.
 */
final class HungIo extends SimulatedProcess {
  private ExitStatus fate = ExitStatus.SUCCESS;

  HungIo(ProcessGroup group, long seconds, Consumer<ExitStatus> onExit) {
    super(group, onExit);
    group.setting().loop().after(seconds, this::wake);
  }

  private void wake() {
    end(fate);
    group.endIfEmpty();
  }

  @Override
  public void signal(int signal) {
    if (Signals.isFatal(signal) && fate.isSuccess()) {
      fate = ExitStatus.killedBy(signal);
    }
    if (signal == ExitStatus.SIGKILL) {
      group.setting().host().survivedKill();
    }
  }

  @Override
  void abandon() {
    signal(ExitStatus.SIGKILL);
  }
}
