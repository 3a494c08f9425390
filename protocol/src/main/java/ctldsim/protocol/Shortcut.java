package ctldsim.protocol;

/** One kind of work that a simulation may leave out, with no change to the journal. */
public enum Shortcut {
  /** Results are cached, and a periodic task that can change nothing is not run. */
  SKIP_REPEATED_WORK,
  /** The main scheduler tells the jobs behind one that blocks their partition all at once. */
  SKIP_FOLLOWERS,
  /** A period keeps the tree of shares, and works out only a job's age and fair share anew. */
  KEEP_PRIORITY_FACTORS,
  /** Node selection remembers what a node in one state of use offers a request. */
  KEEP_OFFERS,
  /** The room at a start time is counted before nodes are chosen there. */
  COUNT_ROOM,
  /** Backfill does not count again the start times that had no room for a smaller job. */
  RESUME_SEARCH,
  /** The first fit and the best fit are found in plain words and numbers, where that serves. */
  PLAN_BY_WORDS,
  /**
   * A plan by words that is offered the same nodes in the same use as lately repeats its choice.
   */
  KEEP_CHOICES,

  /** A pass that puts plans off takes over those of the last pass, if no node has changed. */
  CONTINUE_PASS,
  /** A job starts without the put-off plans ahead of it that cannot begin before its end. */
  SKIP_LATE_PLANS,
  /** Backfill makes only the plans that decide a start. Commands then show no plans. */
  PUT_OFF_PLANS
}
