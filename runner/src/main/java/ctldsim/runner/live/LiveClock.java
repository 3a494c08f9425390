package ctldsim.runner.live;

/** Turns real time into simulated time, at a speed and from the last jump on. */
final class LiveClock {
  private static final double NANOS = 1e9;

  private final double speed;
  private long setAt;
  private double setTo;

  LiveClock(double speed) {
    this.speed = speed;
  }

  boolean runs() {
    return speed > 0;
  }

  void set(double moment) {
    setAt = System.nanoTime();
    setTo = moment;
  }

  long now() {
    return (long) (setTo + (System.nanoTime() - setAt) / NANOS * speed);
  }

  /** The real nanoseconds until {@code moment}, on a clock that runs. */
  long nanosUntil(long moment) {
    return (long) ((moment - setTo) / speed * NANOS - (System.nanoTime() - setAt));
  }
}
