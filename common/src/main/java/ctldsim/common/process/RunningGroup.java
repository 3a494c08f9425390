package ctldsim.common.process;

/** A process and all that it starts. {@link #signal} reaches the first process alone. */
public interface RunningGroup extends RunningProcess {
  void signalAll(int signal);

  /** Gives up on following an interpreted script. A real process needs no following. */
  default void fallBackOnRuntime() {}
}
