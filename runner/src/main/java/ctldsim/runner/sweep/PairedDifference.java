package ctldsim.runner.sweep;

import com.google.common.math.StatsAccumulator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * By how much a figure is higher under one setting than under another, taken seed by seed. Runs of
 * one seed have the same luck, so this sees more than a comparison of the two means.
 *
 * @param margin half the width of Student's confidence interval; empty if chance was not measured
 */
public record PairedDifference(double mean, OptionalDouble margin) {
  /** How often an interval may miss the true difference. */
  static final double RISK = 0.05;

  /** What can be said of a difference. */
  public enum Verdict {
    LOWER,
    HIGHER,
    SAME,
    WITHIN_NOISE,
    /** There was one seed, or the seeds changed nothing. */
    UNTESTED
  }

  /** Empty if no seed has the figure under both, as where one setting started no job. */
  static Optional<PairedDifference> of(
      SweepPoint point, SweepPoint base, String figure, double risk) {
    Map<OptionalLong, Double> ofBase = base.bySeed(figure);
    StatsAccumulator differences = new StatsAccumulator();
    point
        .bySeed(figure)
        .forEach(
            (seed, value) -> {
              Double other = ofBase.get(seed);
              if (other != null) {
                differences.add(value - other);
              }
            });
    if (differences.count() == 0) {
      return Optional.empty();
    }
    boolean sawChance =
        differences.count() > 1 && (point.variesWithSeed() || base.variesWithSeed());
    return Optional.of(
        new PairedDifference(
            differences.mean(),
            sawChance ? OptionalDouble.of(margin(differences, risk)) : OptionalDouble.empty()));
  }

  private static double margin(StatsAccumulator differences, double risk) {
    double pairs = (double) differences.count();
    return TDistribution.of(pairs - 1).inverseSurvivalProbability(risk / 2)
        * differences.sampleStandardDeviation()
        / Math.sqrt(pairs);
  }

  public Verdict verdict() {
    if (mean == 0 && margin.orElse(0) == 0) {
      return Verdict.SAME;
    }
    if (margin.isEmpty()) {
      return Verdict.UNTESTED;
    }
    if (Math.abs(mean) <= margin.getAsDouble()) {
      return Verdict.WITHIN_NOISE;
    }
    return mean < 0 ? Verdict.LOWER : Verdict.HIGHER;
  }

  /** -1 if the figure is lower, 1 if it is higher, and 0 if the seeds leave that open. */
  int sign() {
    return verdict() == Verdict.WITHIN_NOISE ? 0 : (int) Math.signum(mean);
  }
}
