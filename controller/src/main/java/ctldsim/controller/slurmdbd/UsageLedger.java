package ctldsim.controller.slurmdbd;

import ctldsim.protocol.accounting.Association;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The usage of every association and QOS. It grows at the end of each job and of each period. */
public final class UsageLedger {
  private final Map<Association.Key, DecayedUsage> associations = new LinkedHashMap<>();
  private final Map<String, DecayedUsage> qos = new LinkedHashMap<>();
  private long chargedUntil;
  private ToDoubleFunction<Association.Key> rating = key -> 0;
  private Runnable watcher = () -> {};

  /** Runs {@code next} whenever usage has grown. It replaces the last controller's watcher. */
  public void watch(Runnable next) {
    watcher = next;
  }

  /** Takes the running controller's word for each association's weighted fair-share factor. */
  public void rateBy(ToDoubleFunction<Association.Key> weightedFactor) {
    rating = weightedFactor;
  }

  public double weightedFactorOf(Association.Key key) {
    return rating.applyAsDouble(key);
  }

  /** To be called once usage has been added. */
  public void charged() {
    watcher.run();
  }

  public DecayedUsage of(Association.Key key) {
    return associations.computeIfAbsent(key, unused -> new DecayedUsage());
  }

  public DecayedUsage ofQos(String name) {
    return qos.computeIfAbsent(name, unused -> new DecayedUsage());
  }

  /** The end of the last period, up to which running jobs have been charged. */
  public long chargedUntil() {
    return chargedUntil;
  }

  /** Ends a period, and multiplies usage by {@code decay}, except that of a {@code spared} QOS. */
  public void endPeriod(long end, double decay, Predicate<String> spared) {
    chargedUntil = end;
    associations.values().forEach(usage -> usage.scale(decay));
    qos.forEach((name, usage) -> usage.scale(spared.test(name) ? 1 : decay));
  }

  public void reset() {
    associations.values().forEach(usage -> usage.scale(0));
    qos.values().forEach(usage -> usage.scale(0));
  }
}
