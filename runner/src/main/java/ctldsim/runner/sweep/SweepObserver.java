package ctldsim.runner.sweep;

import ctldsim.common.error.Notice;

/** Follows a sweep. It is called only from the thread that started it. */
public interface SweepObserver {
  void notice(Notice notice);

  void progress(String stage, long done, long total);

  /** So many runs are finished; {@code underWay} sums the finished shares of the others. */
  default void runsMade(int finished, double underWay, int total) {
    progress(
        finished + " of " + total + " runs", Math.round(100 * (finished + underWay)), 100L * total);
  }
}
