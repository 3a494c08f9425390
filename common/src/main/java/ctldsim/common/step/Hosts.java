package ctldsim.common.step;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.RunningProcess;
import java.util.function.Consumer;

/** Where srun and salloc start processes, without going through the controller. */
public interface Hosts {
  /** Queues the start of a step's tasks. A signal to the result reaches all of them. */
  RunningProcess launchStep(StepLaunch launch, StepListener listener);

  /** Queues the start of a command that runs on no node, as salloc's does. */
  RunningProcess runOffNode(Invocation invocation, Consumer<ExitStatus> onExit);
}
