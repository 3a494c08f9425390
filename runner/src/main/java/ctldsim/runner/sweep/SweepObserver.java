package ctldsim.runner.sweep;

import ctldsim.common.error.Notice;

/** Follows a sweep. It is called only from the thread that started it. */
public interface SweepObserver {
  void notice(Notice notice);

  /** So many runs are finished; {@code underWay} sums the finished shares of the others. */
  void progress(int finished, double underWay, int total);
}
