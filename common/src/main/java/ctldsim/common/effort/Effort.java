package ctldsim.common.effort;

/** The work of one simulation so far. Unlike a stopwatch it reads the same on every machine. */
@SuppressWarnings("EnumOrdinal") // The counts are bumped too often for a map of boxed numbers.
public final class Effort {
  private static final long UNITS_BETWEEN_REPORTS = 100_000;

  private Runnable watcher = () -> {};
  private final long[] counts = new long[Chore.values().length];
  private long units;
  private long nextReport = UNITS_BETWEEN_REPORTS;

  /**
   * Runs {@code action} again and again as work is done, even in the middle of a long event. If it
   * throws to stop the simulation, it is asked again before any further work.
   */
  public void watch(Runnable action) {
    watcher = action;
  }

  public void spend(Chore chore) {
    spend(chore, 1);
  }

  public void spend(Chore chore, long times) {
    counts[chore.ordinal()] += times;
    units += chore.units() * times;
    if (units >= nextReport) {
      watcher.run();
      nextReport = units + UNITS_BETWEEN_REPORTS;
    }
  }

  /** How often {@code chore} has been done. */
  public long countOf(Chore chore) {
    return counts[chore.ordinal()];
  }

  public long units() {
    return units;
  }
}
