package ctldsim.protocol.job;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;

/**
 * What a pending job's priority in one of its partitions is made of.
 *
 * @param factors none if someone set its priority outright; likewise {@code tres}
 */
public record PriorityView(
    JobStatus job,
    String partition,
    double priority,
    int nice,
    ImmutableMap<Factor, Part> factors,
    ImmutableMap<String, Part> tres) {

  /** A factor, which runs from 0 to 1, and its product with its weight. */
  public record Part(double factor, double weighted) {}

  public Part part(Factor factor) {
    return requireNonNullElse(factors.get(factor), new Part(0, 0));
  }

  public boolean isSetOutright() {
    return job.request().priority().isPresent();
  }
}
