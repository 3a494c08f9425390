package ctldsim.controller.slurmdbd;

import com.google.common.primitives.Longs;
import ctldsim.protocol.accounting.TresNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What the jobs of one association or QOS have used, after decay. */
public final class DecayedUsage {
  /** Amounts of TRES by name, in the form in which each period adds them to many associations. */
  public static final class Held {
    private final String[] names;
    private final long[] amounts;
    private final long billing;

    public Held(Map<String, Long> byName) {
      this.names = byName.keySet().toArray(new String[0]);
      this.amounts = Longs.toArray(byName.values());
      this.billing = byName.getOrDefault(TresNames.BILLING, 0L);
    }
  }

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
  public void add(Held held, int jobs, double duration) {
    billed += held.billing * duration;
    wallSeconds += jobs * duration;
    for (int index = 0; index < held.names.length; index++) {
      addSeconds(held.names[index], held.amounts[index] * duration);
    }
  }

  private void addSeconds(String name, double more) {
    int index = tres.indexOf(name);
    if (index < 0) {
      index = tres.size();
      tres.add(name);
      seconds = Arrays.copyOf(seconds, tres.size());
    }
    seconds[index] += more;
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
