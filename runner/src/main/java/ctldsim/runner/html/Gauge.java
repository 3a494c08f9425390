package ctldsim.runner.html;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A level over time, such as the length of the queue, in a fixed number of bins. When time outgrows
 * them, neighbours are joined, so neither memory nor the page grows with the workload.
 */
final class Gauge {
  static final int BINS = 512;

  private final double[] areas = new double[BINS];
  private final long[] highest = new long[BINS];
  private long binSeconds = 1;
  private long now;
  private long level;
  private long peak;
  private long peakTime;

  /** Changes the level at {@code time}, which never goes back. */
  void add(long time, long change) {
    passUntil(time);
    level += change;
  }

  void passUntil(long time) {
    while (time > binSeconds * BINS) {
      for (int bin = 0; bin < BINS; bin++) {
        areas[bin] = 2 * bin < BINS ? areas[2 * bin] + areas[2 * bin + 1] : 0;
        highest[bin] = 2 * bin < BINS ? Math.max(highest[2 * bin], highest[2 * bin + 1]) : 0;
      }
      binSeconds *= 2;
    }
    if (now < time && level > peak) {
      peak = level;
      peakTime = now;
    }
    while (now < time) {
      int bin = (int) (now / binSeconds);
      long until = Math.min(time, (bin + 1L) * binSeconds);
      areas[bin] += (double) level * (double) (until - now);
      highest[bin] = Math.max(highest[bin], level);
      now = until;
    }
  }

  /** The same for all gauges that have reached the same time. */
  long binSeconds() {
    return binSeconds;
  }

  /** The highest level that lasted for a second or more. */
  long peak() {
    return peak;
  }

  /** When the {@link #peak} was first reached. */
  long peakTime() {
    return peakTime;
  }

  /** The highest level in each bin that has begun. */
  List<Long> highs() {
    return Arrays.stream(highest).limit((now + binSeconds - 1) / binSeconds).boxed().toList();
  }

  /** The mean level in each bin that has begun, to three decimals. */
  List<Double> means() {
    List<Double> means = new ArrayList<>();
    for (int bin = 0; bin * binSeconds < now; bin++) {
      double seconds = (double) Math.min(binSeconds, now - bin * binSeconds);
      means.add(Math.rint(1000 * areas[bin] / seconds) / 1000);
    }
    return means;
  }
}
