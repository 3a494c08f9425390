package ctldsim.common.kernel;

/** Tells the simulated time, in whole seconds since 1970 began on the cluster's wall clock. */
public interface Clock {
  /** When a simulation begins unless its cluster says otherwise: 2026-01-01T00:00:00 UTC. */
  long START = 1_767_225_600L;

  /** A moment that has not happened, or is not known. */
  long UNSET = 0;

  /** A moment that never comes. It is far from overflow, so durations may be added to it. */
  long NEVER = Long.MAX_VALUE / 4;

  ClockStart start();

  long now();
}
