package ctldsim.common.effort;

/**
 * What a story can make the simulator do again and again. A unit is about 10 ns of a short run;
 * {@code bench/limits} shows whether the weights still fit.
 */
public enum Chore {
  EVENT(100),
  JOURNAL_ENTRY(2100),
  /** One run of a periodic duty of the controller. */
  DUTY(700),
  SHELL_STEP(150),
  PROCESS(700),
  /** One that a script expands, or that a utility reads or writes. */
  SCRIPT_CHARACTER(3),
  REQUEST(200),
  PRINTED_CHARACTER(7),
  /** What sbatch, srun and salloc do beyond any other command. */
  SUBMISSION(12_000),
  /** A job that a command or a timer looks at. */
  JOB(200),
  /** A node that sinfo looks at, or that a controller is built with. */
  NODE(650),
  CONTROLLER_START(40_000),
  QUEUE_ENTRY(10),
  /** One start time that backfill tries for a job. */
  PLAN(200),
  /** A node, or a row of idle ones, that is asked what it offers. */
  OFFER(500);

  private final int units;

  Chore(int units) {
    this.units = units;
  }

  public int units() {
    return units;
  }
}
