package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import ctldsim.nodesim.cloud.Figure;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The document of {@code replay --json}. A sweep works on these rounded figures alone, so a run
 * that was stored gives the same report as one that has just ended.
 */
public record Figures(ImmutableMap<String, Object> document) {
  static final String COST = Figure.COST.key();
  static final String MACHINE_HOURS = Figure.MACHINE_HOURS.key();
  static final String MEAN_WAIT = "mean_wait";

  static Figures of(Map<?, ?> document) {
    ImmutableMap.Builder<String, Object> figures = ImmutableMap.builder();
    document.forEach(
        (name, value) -> {
          if (value instanceof Map<?, ?> part) {
            figures.put(name.toString(), of(part));
          } else if (value instanceof Number number) {
            figures.put(name.toString(), new BigDecimal(number.toString()));
          }
        });
    return new Figures(figures.buildOrThrow());
  }

  /** The mean of each figure. A count that a run lacks is 0; a part that it lacks is left out. */
  static Figures mean(List<Figures> runs) {
    Map<String, List<Object>> byName = new LinkedHashMap<>();
    for (Figures run : runs) {
      run.document.forEach(
          (name, value) -> byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(value));
    }
    return new Figures(
        ImmutableMap.copyOf(Maps.transformValues(byName, values -> mean(values, runs.size()))));
  }

  private static Object mean(List<Object> values, int runs) {
    if (values.get(0) instanceof Figures) {
      return mean(ImmutableList.copyOf(Iterables.filter(values, Figures.class)));
    }
    BigDecimal sum = BigDecimal.ZERO;
    for (BigDecimal value : Iterables.filter(values, BigDecimal.class)) {
      sum = sum.add(value);
    }
    BigDecimal mean =
        sum.divide(BigDecimal.valueOf(runs), Math.max(2, sum.scale()), RoundingMode.HALF_UP);
    return mean.setScale(
        Math.max(sum.scale(), mean.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
  }

  /** These figures, with the {@code names} taken from {@code other}. */
  Figures taking(Set<String> names, Figures other) {
    return new Figures(
        ImmutableMap.copyOf(
            Maps.transformEntries(
                document,
                (name, own) ->
                    names.contains(name) ? other.document.getOrDefault(name, own) : own)));
  }

  Figures without(List<String> parts) {
    return new Figures(
        ImmutableMap.copyOf(Maps.filterKeys(document, name -> !parts.contains(name))));
  }

  /**
   * The part of this name, such as {@code users} or one user there. It is empty if there is none.
   */
  Figures part(String name) {
    return document.get(name) instanceof Figures part ? part : new Figures(ImmutableMap.of());
  }

  /** The figure of this name, or 0. */
  double number(String name) {
    return document.get(name) instanceof BigDecimal number ? number.doubleValue() : 0;
  }

  /** The trace's jobs that were not submitted, were left waiting, or ended with their node. */
  double lostJobs() {
    return number("skipped")
        + (document.get("states") instanceof Figures states
            ? states.number("PENDING") + states.number("NODE_FAIL") + states.number("BOOT_FAIL")
            : number("never_started"));
  }

  boolean startedAnyJob() {
    return number("jobs") > number("never_started");
  }

  /** The figures that are of the whole replay, without its parts. */
  Map<String, Object> numbers() {
    return Maps.filterValues(document, BigDecimal.class::isInstance);
  }

  Map<String, Object> toJson() {
    return Maps.transformValues(
        document, value -> value instanceof Figures part ? part.toJson() : value);
  }
}
