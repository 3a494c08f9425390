package ctldsim.runner.scenario.play;

/** How time passes for a step that waits. */
public interface Pace {
  /** Lets time pass until {@code moment}, or less if something may have happened meanwhile. */
  void approach(long moment);

  /** Whether something outside the simulation is still going to bring events. */
  default boolean expectsNews() {
    return false;
  }
}
