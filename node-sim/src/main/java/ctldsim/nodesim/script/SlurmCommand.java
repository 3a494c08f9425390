package ctldsim.nodesim.script;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.RunningProcess;
import java.util.function.Consumer;

/** One of Slurm's commands, such as srun, started by a script. */
final class SlurmCommand extends SimulatedProcess {
  private final RunningProcess command;

  SlurmCommand(ProcessGroup group, Invocation invocation, Consumer<ExitStatus> onExit) {
    super(group, onExit);
    command = group.setting().programs().start(invocation, this::end);
  }

  @Override
  public void signal(int signal) {
    command.signal(signal);
  }

  /** An srun lives on until its step is killed, and says so in the job's output. */
  @Override
  void abandon() {}
}
