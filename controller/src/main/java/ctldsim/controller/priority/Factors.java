package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.protocol.job.Factor;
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
    return sumAt(of(Factor.AGE), of(Factor.FAIR_SHARE));
  }

  /** The same as {@code at(age, fairShare).sum()}, which a deep queue asks for by the million. */
  double sumAt(double age, double fairShare) {
    double sum = 0;
    for (Factor factor : factors.keySet()) {
      sum += valueAt(factor, age, fairShare) * weights.of(factor);
    }
    if (!tres.isEmpty()) {
      for (double part : weightedTres().values()) {
        sum += part;
      }
    }
    return Math.min(Math.max(1, sum - nice), (double) HIGHEST);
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
