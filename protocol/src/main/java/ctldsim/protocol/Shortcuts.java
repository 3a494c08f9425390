package ctldsim.protocol;

/** Which work the controller may leave out. The journal is the same under all three. */
public enum Shortcuts {
  /**
   * Every periodic task runs in full, and nothing is cached. The others are tested against this.
   */
  NONE,
  /** Results are cached, and a periodic task that can change nothing is left out. */
  FUTILE_PASSES,
  /** So are backfill's plans that decide no start. Commands then show no plans. */
  UNSEEN_PLANS;

  public boolean skipsRepeatedWork() {
    return this != NONE;
  }

  public boolean showsPlans() {
    return this != UNSEEN_PLANS;
  }
}
