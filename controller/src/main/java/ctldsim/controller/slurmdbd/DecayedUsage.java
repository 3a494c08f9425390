package ctldsim.controller.slurmdbd;

import ctldsim.protocol.accounting.TresNames;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the jobs of one association or QOS have used, after decay. */
public final class DecayedUsage {
  private final Map<String, Double> tresSeconds = new LinkedHashMap<>();
  private double billed;
  private double wallSeconds;

  /** Billing times seconds, which fair share compares. */
  public double billed() {
    return billed;
  }

  public double wallSeconds() {
    return wallSeconds;
  }

  public double tresSeconds(String tres) {
    return tresSeconds.getOrDefault(tres, 0.0);
  }

  /** Adds {@code seconds} of {@code jobs} jobs that together hold {@code tres}. */
  public void add(Map<String, Long> tres, int jobs, double seconds) {
    billed += tres.getOrDefault(TresNames.BILLING, 0L) * seconds;
    wallSeconds += jobs * seconds;
    tres.forEach((name, amount) -> tresSeconds.merge(name, amount * seconds, Double::sum));
  }

  void set(Map<String, Double> seconds) {
    tresSeconds.clear();
    tresSeconds.putAll(seconds);
    billed = tresSeconds(TresNames.BILLING);
    wallSeconds = 0;
  }

  void subtract(DecayedUsage part) {
    billed = Math.max(0, billed - part.billed);
    wallSeconds = Math.max(0, wallSeconds - part.wallSeconds);
    tresSeconds.replaceAll((name, seconds) -> Math.max(0, seconds - part.tresSeconds(name)));
  }

  public void scale(double factor) {
    billed *= factor;
    wallSeconds *= factor;
    tresSeconds.replaceAll((name, seconds) -> seconds * factor);
  }
}
