package ctldsim.common.kernel;

/** The order of what is due in the same second. Within a phase, first come is first served. */
public enum Phase {
  /** Timers, which fire on the whole second, before anything else that happens in it. */
  TICK,
  /** Messages, processes and machines. */
  WORLD,
  /** Work that gathers what the rest of the second brought. */
  SETTLE
}
