package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.protocol.job.Factor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a job's priority in one partition is made of. Each factor runs from 0 to 1. */
public record Factors(
    Weights weights,
    ImmutableMap<Factor, Double> factors,
    ImmutableMap<String, Double> tres,
    int nice) {

  /** The highest priority that there is. */
  public static final long HIGHEST = 0xffff_ffffL;

  public double of(Factor factor) {
    return requireNonNull(factors.getOrDefault(factor, 0.0));
  }

  public double weighted(Factor factor) {
    return of(factor) * weights.of(factor);
  }

  /** The weighted factor of each TRES that the job asks for. */
  public Map<String, Double> weightedTres() {
    return Maps.transformEntries(
        tres, (name, factor) -> requireNonNull(factor) * requireNonNull(weights.tres().get(name)));
  }

  /** The weighted sum less the nice value, at least 1, before it is cut to a whole number. */
  public double sum() {
    double sum = 0;
    for (double term : terms()) {
      sum += term;
    }
    return withinRange(sum - nice);
  }

  /** The weighted factors, and then those of the TRES. */
  List<Double> terms() {
    List<Double> terms = new ArrayList<>();
    factors.keySet().forEach(factor -> terms.add(weighted(factor)));
    terms.addAll(weightedTres().values());
    return terms;
  }

  static double withinRange(double priority) {
    return Math.min(Math.max(1, priority), (double) HIGHEST);
  }

  /** These factors with another age and fair share, where those have a weight. */
  Factors at(double age, double fairShare) {
    return new Factors(
        weights,
        Maps.toMap(factors.keySet(), factor -> valueAt(factor, age, fairShare)),
        tres,
        nice);
  }

  private double valueAt(Factor factor, double age, double fairShare) {
    return switch (factor) {
      case AGE -> age;
      case FAIR_SHARE -> fairShare;
      default -> of(factor);
    };
  }
}
