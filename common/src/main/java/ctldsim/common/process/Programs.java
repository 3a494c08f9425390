package ctldsim.common.process;

import java.util.function.Consumer;

/** Programs that can be started by name. This is how a job script reaches srun and scontrol. */
public interface Programs {
  boolean offers(String name);

  /** Queues the start of a program. It never ends, or calls {@code onExit}, within this call. */
  RunningProcess start(Invocation invocation, Consumer<ExitStatus> onExit);
}
