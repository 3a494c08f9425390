package ctldsim.controller.power;

import ctldsim.common.kernel.Clock;

/** ResumeRate or SuspendRate: a bucket of tokens, one for each node that is passed to a program. */
final class RateLimit {
  private static final long MINUTE = 60;

  private final Clock clock;
  private final long perMinute;
  private final long capacity;
  private long tokens;
  private long refills;

  /**
   * The bucket holds what one {@code scanInterval} brings in, and begins full. A rate of 0 is no
   * limit.
   */
  RateLimit(Clock clock, long perMinute, long scanInterval) {
    this.clock = clock;
    this.perMinute = perMinute;
    this.capacity = Math.max(1, perMinute * scanInterval / MINUTE);
  }

  boolean tryToTake() {
    if (perMinute == 0) {
      return true;
    }
    long refillsByNow = clock.now() * perMinute / MINUTE;
    tokens = Math.min(capacity, tokens + refillsByNow - refills);
    refills = refillsByNow;
    if (tokens == 0) {
      return false;
    }
    tokens--;
    return true;
  }
}
