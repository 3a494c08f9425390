package ctldsim.controller.slurmdbd;

import com.google.common.collect.Maps;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.Association;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The usage of every association and QOS. It grows at the end of each job and of each period. */
public final class UsageLedger {
  private final UsageTable table = new UsageTable();
  private final Map<Association.Key, DecayedUsage> associations = new HashMap<>();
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
    return associations.computeIfAbsent(key, unused -> new DecayedUsage(table));
  }

  public DecayedUsage ofQos(String name) {
    return qos.computeIfAbsent(name, unused -> new DecayedUsage(table));
  }

  /** A copy of all billed usage, by {@link DecayedUsage#row}. */
  public double[] allBilled() {
    return table.column(UsageTable.BILLING);
  }

  public UsageRate rateOf(Tres held) {
    return new UsageRate(table, held);
  }

  /** Adds {@code seconds} at that {@code rate} to the usage in each of the {@code rows}. */
  public void add(int[] rows, UsageRate rate, double seconds) {
    table.add(rows, rate.amounts(), seconds);
  }

  /** The end of the last period, up to which running jobs have been charged. */
  public long chargedUntil() {
    return chargedUntil;
  }

  /** Ends a period, and multiplies usage by {@code decay}, except that of a {@code spared} QOS. */
  public void endPeriod(long end, double decay, Predicate<String> spared) {
    chargedUntil = end;
    Map<Integer, double[]> kept = new LinkedHashMap<>();
    Maps.filterKeys(qos, spared::test)
        .values()
        .forEach(usage -> kept.put(usage.row(), table.row(usage.row())));
    table.scale(decay);
    kept.forEach(table::setRow);
  }

  public void reset() {
    table.scale(0);
  }
}
