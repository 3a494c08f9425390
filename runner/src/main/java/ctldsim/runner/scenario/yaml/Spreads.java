package ctldsim.runner.scenario.yaml;

import ctldsim.common.error.InputException;
import ctldsim.common.random.Distribution;
import java.util.Arrays;

/** The ways to write a {@link Distribution}. */
public final class Spreads {
  private Spreads() {}

  /**
   * A value, a list to choose from, {@code {min, max}}, {@code {mean}} or {@code {median, p95}}.
   */
  public static Shape<Distribution> of(Shape<Long> value) {
    return of(value, value);
  }

  /** The same, where a value that stands alone or in a list may be more than a {@code bound}. */
  public static Shape<Distribution> of(Shape<Long> value, Shape<Long> bound) {
    Key<Long> min = new Key<>("min", bound, "the least of an even spread");
    Key<Long> max = new Key<>("max", bound, "the most of an even spread");
    Key<Long> mean = new Key<>("mean", bound, "the mean of an exponential spread");
    Key<Long> median = new Key<>("median", bound, "the median of a log-normal spread");
    Key<Long> p95 = new Key<>("p95", bound, "the 95th percentile of a log-normal spread");
    Shape<Distribution> choice = Shapes.listOf(value).map(Distribution.Choice::new);
    Shape<Distribution> spread =
        KeyTable.of("a spread", min, max, mean, median, p95)
            .as(
                fields -> {
                  if (hasOnly(fields, min, max)) {
                    return new Distribution.Uniform(fields.get(min), fields.get(max));
                  } else if (hasOnly(fields, mean)) {
                    return new Distribution.Exponential((double) fields.get(mean));
                  } else if (hasOnly(fields, median, p95)) {
                    return new Distribution.LogNormal(fields.get(median), fields.get(p95));
                  }
                  throw new InputException("a spread has min and max, or mean, or median and p95");
                });
    return Shapes.mappingOr(spread, choice);
  }

  private static boolean hasOnly(Fields fields, Key<?>... keys) {
    return fields.mapping().pairs().size() == keys.length
        && Arrays.stream(keys).allMatch(fields::has);
  }
}
