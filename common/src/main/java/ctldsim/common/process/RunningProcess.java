package ctldsim.common.process;

/** A process that has been started. */
public interface RunningProcess {
  /** Sends it a signal, which has no effect once it has ended. */
  void signal(int signal);
}
