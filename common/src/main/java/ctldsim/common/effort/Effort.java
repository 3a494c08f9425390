package ctldsim.common.effort;

/** The work of one simulation so far. Unlike a stopwatch it reads the same on every machine. */
public final class Effort {
  private long units;

  public void spend(Chore chore) {
    spend(chore, 1);
  }

  public void spend(Chore chore, long times) {
    units += chore.units() * times;
  }

  public long units() {
    return units;
  }
}
