package ctldsim.runner.workload;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.Table;
import ctldsim.runner.scenario.yaml.YamlNode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * A value that is drawn anew for each job. {@link Random} and {@link StrictMath} are specified to
 * the bit, so a seed gives the same workload on every Java.
 */
interface Distribution {
  /** The 95th percentile of the standard normal distribution. */
  double NORMAL_P95 = 1.6448536269514722;

  double draw(Random random);

  /** A draw as a whole number within bounds. */
  default long drawWhole(Random random, long least, long most) {
    return Math.max(least, Math.min(most, Math.round(draw(random))));
  }

  /**
   * A value, a list to choose from, {@code {min, max}}, {@code {mean}} or {@code {median, p95}}.
   */
  static Shape<Distribution> of(Shape<Long> value) {
    Key<Long> min = new Key<>("min", value, "the least of an even spread");
    Key<Long> max = new Key<>("max", value, "the most of an even spread");
    Key<Long> mean = new Key<>("mean", value, "the mean of an exponential spread");
    Key<Long> median = new Key<>("median", value, "the median of a log-normal spread");
    Key<Long> p95 = new Key<>("p95", value, "the 95th percentile of a log-normal spread");
    Shape<Distribution> choice = Shapes.listOf(value).map(Distribution::choice);
    Shape<Distribution> spread =
        Table.of("a spread", min, max, mean, median, p95)
            .as(
                fields -> {
                  if (hasOnly(fields, min, max)) {
                    return uniform(fields.get(min), fields.get(max));
                  } else if (hasOnly(fields, mean)) {
                    return exponential(fields.get(mean));
                  } else if (hasOnly(fields, median, p95)) {
                    return logNormal(fields.get(median), fields.get(p95));
                  }
                  throw new InputException("a spread has min and max, or mean, or median and p95");
                });
    return new Shape<>(
        (node, name) -> (node instanceof YamlNode.Mapping ? spread : choice).read(node, name),
        () -> ImmutableMap.of("anyOf", List.of(choice.schema(), spread.schema())));
  }

  private static boolean hasOnly(Fields fields, Key<?>... keys) {
    return fields.mapping().pairs().size() == keys.length
        && Arrays.stream(keys).allMatch(fields::has);
  }

  private static Distribution choice(List<Long> values) {
    if (values.isEmpty()) {
      throw new InputException("the list is empty");
    }
    return random -> (double) values.get(random.nextInt(values.size()));
  }

  private static Distribution uniform(long min, long max) {
    if (min > max) {
      throw new InputException("min is above max");
    }
    return random -> (double) min + Math.floor(random.nextDouble() * (double) (max - min + 1));
  }

  static Distribution exponential(double mean) {
    return random -> -mean * StrictMath.log(1 - random.nextDouble());
  }

  private static Distribution logNormal(long median, long p95) {
    if (median <= 0 || p95 < median) {
      throw new InputException("the median must be above 0, and p95 no less than the median");
    }
    double sigma = StrictMath.log((double) p95 / (double) median) / NORMAL_P95;
    return random -> (double) median * StrictMath.exp(sigma * random.nextGaussian());
  }
}
