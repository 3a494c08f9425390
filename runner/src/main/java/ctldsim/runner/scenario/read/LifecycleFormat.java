package ctldsim.runner.scenario.read;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Doubles;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import ctldsim.common.kernel.Clock;
import ctldsim.common.random.Distribution;
import ctldsim.nodesim.machine.MachineLifecycle;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Spreads;
import org.jspecify.annotations.Nullable;

/** The keys under {@code nodes} on how a machine comes and goes, and what it costs. */
final class LifecycleFormat {
  private static final String NEVER = "never";
  private static final double HIGHEST_PRICE = 1e6;

  private static final Shape<Distribution> SPREAD = Spreads.of(Values.DURATION);
  private static final Shape<Distribution> SPREAD_OR_NEVER =
      Spreads.of(
          Values.duration("|" + NEVER)
              .map(text -> text.equals(NEVER) ? Clock.NEVER : Durations.parse(text)),
          Values.DURATION);
  private static final Shape<Double> CHANCE = Values.NAME.map(LifecycleFormat::chance);

  private static final Key<Distribution> BOOT =
      new Key<>(
          "boot",
          SPREAD_OR_NEVER,
          "the time from ResumeProgram to slurmd's start: 30s by default, or never");
  private static final Key<Double> BOOT_FAILURE =
      new Key<>("boot_failure", CHANCE, "the chance that a boot never ends, such as 2%");
  private static final Key<Distribution> SHUTDOWN =
      new Key<>(
          "shutdown", SPREAD, "the time until a machine that is shut down is gone; 0 by default");
  private static final Key<Double> SHUTDOWN_FAILURE =
      new Key<>(
          "shutdown_failure", CHANCE, "the chance that the first order to shut down has no effect");
  private static final Key<Distribution> REJOIN_AFTER =
      new Key<>(
          "rejoin_after",
          SPREAD_OR_NEVER,
          "the time from a failed shutdown until slurmd registers again; never by default");
  private static final Key<Distribution> RECLAIM_AFTER =
      new Key<>(
          "reclaim_after",
          SPREAD_OR_NEVER,
          "the time from slurmd's start until a spot machine is taken back; never by default");
  private static final Key<Long> RECLAIM_NOTICE =
      new Key<>(
          "reclaim_notice", Values.DURATION, "how long before that the cloud's on_notice runs");
  private static final Key<Distribution> HANG_AFTER =
      new Key<>(
          "hang_after",
          SPREAD_OR_NEVER,
          "the time from slurmd's start until the machine hangs; never by default");
  private static final Key<Distribution> HANG_FOR =
      new Key<>("hang_for", SPREAD_OR_NEVER, "the time until it continues; never by default");
  private static final Key<Double> PRICE =
      new Key<>(
          "price",
          Values.NAME.map(LifecycleFormat::price),
          "of an hour in which the machine exists");

  static final ImmutableList<Key<?>> KEYS =
      ImmutableList.of(
          BOOT,
          BOOT_FAILURE,
          SHUTDOWN,
          SHUTDOWN_FAILURE,
          REJOIN_AFTER,
          RECLAIM_AFTER,
          RECLAIM_NOTICE,
          HANG_AFTER,
          HANG_FOR,
          PRICE);

  private LifecycleFormat() {}

  /** Null if none of the keys is given. */
  static @Nullable MachineLifecycle read(Fields fields) {
    if (KEYS.stream().noneMatch(fields::has)) {
      return null;
    }
    return new MachineLifecycle(
        fields.orNull(BOOT),
        fields.orNull(BOOT_FAILURE),
        fields.orNull(SHUTDOWN),
        fields.orNull(SHUTDOWN_FAILURE),
        fields.orNull(REJOIN_AFTER),
        fields.orNull(RECLAIM_AFTER),
        fields.orNull(RECLAIM_NOTICE),
        fields.orNull(HANG_AFTER),
        fields.orNull(HANG_FOR),
        fields.orNull(PRICE));
  }

  private static double chance(String text) {
    boolean percent = text.endsWith("%");
    Double number = Doubles.tryParse(percent ? text.substring(0, text.length() - 1) : text);
    double whole = percent ? 100 : 1;
    if (number == null || !(number >= 0 && number <= whole)) {
      throw new InputException(
          null, "\"" + text + "\" is not a chance", "write it like 0.02 or 2%");
    }
    return number / whole;
  }

  private static double price(String text) {
    Double number = Doubles.tryParse(text);
    if (number == null || !(number >= 0 && number <= HIGHEST_PRICE)) {
      throw new InputException(
          null,
          "\"" + text + "\" is not a price",
          "write a number up to a million without a currency, like 3.67");
    }
    return number;
  }
}
