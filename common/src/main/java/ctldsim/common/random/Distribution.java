package ctldsim.common.random;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import java.util.Random;

/**
 * A value that is drawn anew each time. {@link Random} and {@link StrictMath} are specified to the
 * bit, so a seed gives the same draws on every Java.
 */
public sealed interface Distribution {
  double draw(Random random);

  /** A draw as a whole number within bounds. */
  default long drawWhole(Random random, long least, long most) {
    return Math.max(least, Math.min(most, Math.round(draw(random))));
  }

  static Distribution always(long value) {
    return new Choice(ImmutableList.of(value));
  }

  /** One of the values, each as likely as the others. */
  record Choice(ImmutableList<Long> values) implements Distribution {
    public Choice {
      if (values.isEmpty()) {
        throw new InputException("the list is empty");
      }
    }

    @Override
    public double draw(Random random) {
      return (double) values.get(random.nextInt(values.size()));
    }
  }

  /** A whole number from {@code min} to {@code max}, each as likely as the others. */
  record Uniform(long min, long max) implements Distribution {
    public Uniform {
      if (min > max) {
        throw new InputException("min is above max");
      }
    }

    @Override
    public double draw(Random random) {
      return (double) min + Math.floor(random.nextDouble() * (double) (max - min + 1));
    }
  }

  /** The wait for something that is equally likely at every moment. */
  record Exponential(double mean) implements Distribution {
    @Override
    public double draw(Random random) {
      return -mean * StrictMath.log(1 - random.nextDouble());
    }
  }

  /** A spread with a long upper tail. */
  record LogNormal(long median, long p95) implements Distribution {
    /** The 95th percentile of the standard normal distribution. */
    private static final double NORMAL_P95 = 1.6448536269514722;

    public LogNormal {
      if (median <= 0 || p95 < median) {
        throw new InputException("the median must be above 0, and p95 no less than the median");
      }
    }

    @Override
    public double draw(Random random) {
      double sigma = StrictMath.log((double) p95 / (double) median) / NORMAL_P95;
      return (double) median * StrictMath.exp(sigma * random.nextGaussian());
    }
  }
}
