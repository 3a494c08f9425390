package ctldsim.runner.sweep;

/** One figure over the seeds of a point. {@code deviation} is the sample's standard deviation. */
public record Spread(double mean, double least, double most, double deviation) {
  static Spread of(double[] values) {
    com.google.common.math.Stats stats = com.google.common.math.Stats.of(values);
    return new Spread(
        stats.mean(),
        stats.min(),
        stats.max(),
        values.length < 2 ? 0 : stats.sampleStandardDeviation());
  }
}
