package ctldsim.runner.workload;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hashing;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.random.Distribution;
import ctldsim.protocol.job.ResourceRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Jobs that are drawn one at a time, as they are needed. */
final class SyntheticWorkload implements Workload {
  private static final double HOUR = 3600;
  private static final double DAY = 24 * HOUR;

  /**
   * A Poisson process whose rate follows the day.
   *
   * @param dailySwing by what share of its mean the rate rises at the peak and falls in the trough
   */
  record Arrivals(double perHour, double dailySwing) {
    /** Draws candidates at the peak rate, and keeps each by the rate at its moment. */
    double after(double moment, Random random) {
      Distribution gap = new Distribution.Exponential(HOUR / (perHour * (1 + dailySwing)));
      double next = moment;
      do {
        next += gap.draw(random);
      } while (random.nextDouble() * (1 + dailySwing)
          > 1 + dailySwing * StrictMath.sin(2 * Math.PI * next / DAY));
      return next;
    }
  }

  /** A kind, and the requests that its jobs have had so far. */
  private record Source(JobKind kind, Map<ImmutableLongArray, ResourceRequest> requests) {}

  private final long jobs;
  private final Arrivals arrivals;
  private final int users;
  private final List<Source> mix;
  private final long totalWeight;
  private final Random random;
  private long drawn;
  private double moment;

  SyntheticWorkload(
      long jobs, Arrivals arrivals, int users, ImmutableList<JobKind> mix, long seed) {
    this.jobs = jobs;
    this.arrivals = arrivals;
    this.users = users;
    this.mix = mix.stream().map(kind -> new Source(kind, new HashMap<>())).toList();
    this.totalWeight = mix.stream().mapToLong(JobKind::weight).sum();
    // Neighbouring seeds would give Random nearly the same first numbers.
    this.random = new Random(Hashing.murmur3_128().hashLong(seed).asLong());
  }

  @Override
  public @Nullable TraceJob next() {
    if (drawn == jobs) {
      return null;
    }
    if (drawn++ > 0) {
      moment = arrivals.after(moment, random);
    }
    String user = "user" + (1 + random.nextInt(users));
    Source source = drawSource();
    return source.kind().draw(random, Long.toString(drawn), (long) moment, user, source.requests());
  }

  private Source drawSource() {
    long rest = (long) (random.nextDouble() * (double) totalWeight);
    int index = 0;
    while (rest >= mix.get(index).kind().weight()) {
      rest -= mix.get(index++).kind().weight();
    }
    return mix.get(index);
  }

  @Override
  public long size() {
    return jobs;
  }

  @Override
  public boolean recordsStarts() {
    return false;
  }

  @Override
  public void close() {}
}
