package ctldsim.common.effort;

/**
 * What a story can make the simulator do again and again. A unit is about 10 ns of a long run;
 * {@code bench/limits} shows whether the weights still fit.
 */
public enum Chore {
  /** An action of the event loop. */
  EVENT(50),
  /** A request to the controller, and each record of its answer. */
  REQUEST(400),
  /** One step of a script. */
  SCRIPT_STEP(20),
  /** A character that a script's step expands, reads or writes. */
  SCRIPT_CHARACTER(2),
  /** A job that a scheduler's pass looks at. */
  QUEUE_ENTRY(10),
  /** A job for which backfill seeks a start. */
  PLAN(1000),
  /** A start time that is tried for a plan, whose units cover it. */
  START_TIME(0),
  /** A choice of nodes. The plan or the request for which it is made covers it. */
  NODE_CHOICE(0),
  /** A node's offer that is worked out for such a choice. */
  OFFER(0),
  /** A pending job whose priority a period works out from its age and its fair share. */
  PRIORITY(2),
  /** A job of which every factor of the priority is worked out. */
  PRIORITY_FACTORS(100),
  /** An association that Fair Tree ranks among its rivals. */
  SHARE(5);

  private final int units;

  Chore(int units) {
    this.units = units;
  }

  public int units() {
    return units;
  }
}
