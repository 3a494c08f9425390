package ctldsim.controller;

/** Which work the controller may leave out. The journal is the same under all three. */
public enum Shortcuts {
  /** Every periodic pass runs in full. This is what the others are tested against. */
  NONE,
  /** A pass that can change nothing is left out. */
  FUTILE_PASSES,
  /** So are backfill's plans that decide no start. Commands then show no plans. */
  UNSEEN_PLANS
}
