package ctldsim.runner.sweep;

/** One figure over the seeds of a point. {@code deviation} is the sample's standard deviation. */
public record SeedSpread(double mean, double least, double most, double deviation) {
  static SeedSpread of(double[] values) {
    com.google.common.math.Stats stats = com.google.common.math.Stats.of(values);
    return new SeedSpread(
        stats.mean(),
        stats.min(),
        stats.max(),
        values.length < 2 ? 0 : stats.sampleStandardDeviation());
  }
}
