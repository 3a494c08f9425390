package ctldsim.controller.core;

/** How the rest of the controller asks for a scheduling pass. */
public interface PassRequests {
  /** A short pass, once {@code batch_sched_delay} has passed since the last timed one. */
  void request();

  /** A short pass in this second, which moves no clock. With {@code defer} it is only requested. */
  void runAtOnce();

  /**
   * Asks for nothing, but the next periodic passes must not be skipped as futile. Changes of jobs,
   * nodes and partitions say this by themselves.
   */
  void somethingChanged();

  /**
   * To be called before backfill's plans are read for a client, since they may have been put off.
   */
  void showPlans();
}
