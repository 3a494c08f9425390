package ctldsim.controller.slurmdbd;

import ctldsim.protocol.accounting.TresNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What the jobs of one association or QOS have used, after decay. */
public final class DecayedUsage {
  /** Arrays, since each period scales the usage of every association. */
  private final List<String> tres = new ArrayList<>();

  private double[] seconds = new double[0];
  private double billed;
  private double wallSeconds;

  /** Billing times seconds, which fair share compares. */
  public double billed() {
    return billed;
  }

  public double wallSeconds() {
    return wallSeconds;
  }

  public double tresSeconds(String name) {
    int index = tres.indexOf(name);
    return index < 0 ? 0 : seconds[index];
  }

  /** Adds {@code duration} seconds of {@code jobs} jobs that together hold {@code held}. */
  public void add(Map<String, Long> held, int jobs, double duration) {
    billed += held.getOrDefault(TresNames.BILLING, 0L) * duration;
    wallSeconds += jobs * duration;
    held.forEach((name, amount) -> addSeconds(name, amount * duration));
  }

  private void addSeconds(String name, double more) {
    if (!tres.contains(name)) {
      tres.add(name);
      seconds = Arrays.copyOf(seconds, tres.size());
    }
    seconds[tres.indexOf(name)] += more;
  }

  void set(Map<String, Double> tresSeconds) {
    scale(0);
    tresSeconds.forEach(this::addSeconds);
    billed = tresSeconds(TresNames.BILLING);
  }

  void subtract(DecayedUsage part) {
    billed = Math.max(0, billed - part.billed);
    wallSeconds = Math.max(0, wallSeconds - part.wallSeconds);
    Arrays.setAll(
        seconds, index -> Math.max(0, seconds[index] - part.tresSeconds(tres.get(index))));
  }

  public void scale(double factor) {
    billed *= factor;
    wallSeconds *= factor;
    for (int index = 0; index < seconds.length; index++) {
      seconds[index] *= factor;
    }
  }
}
