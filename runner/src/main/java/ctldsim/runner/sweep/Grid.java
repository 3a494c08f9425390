package ctldsim.runner.sweep;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import ctldsim.common.error.InputException;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/** Every combination of the varied keys' values, each with the same seeds. */
public final class Grid {
  private static final int MOST_RUNS = 100_000;

  private final ImmutableList<Axis> axes;
  private final int seeds;

  /** Reads the texts of {@code --vary}. */
  public Grid(List<String> varied, int seeds) {
    this.axes = varied.stream().map(Axis::parse).collect(toImmutableList());
    this.seeds = seeds;
    Set<String> seen = new HashSet<>();
    long runs = seeds;
    for (Axis axis : axes) {
      if (!seen.add(Ascii.toLowerCase(axis.key()))) {
        throw new InputException(
            null, axis.key() + " is varied twice", "give all of its values in one --vary");
      }
      runs = LongMath.saturatedMultiply(runs, axis.values().size());
    }
    if (runs > MOST_RUNS) {
      throw new InputException(
          null,
          "the sweep has more than the limit of " + MOST_RUNS + " runs",
          "vary fewer keys at a time, or use fewer seeds");
    }
  }

  List<String> keys() {
    return Lists.transform(axes, Axis::key);
  }

  /** The runs, with the seed changing fastest. One seed that was not chosen is left alone. */
  ImmutableList<Run> runs(OptionalLong chosenSeed, long ownSeed) {
    ImmutableList.Builder<Run> runs = ImmutableList.builder();
    for (List<String> values : Lists.cartesianProduct(Lists.transform(axes, Axis::values))) {
      ImmutableMap<String, String> settings = settings(values);
      for (int repeat = 0; repeat < seeds; repeat++) {
        runs.add(
            new Run(
                settings,
                seeds == 1 ? chosenSeed : OptionalLong.of(chosenSeed.orElse(ownSeed) + repeat)));
      }
    }
    return runs.build();
  }

  /** As few points as contain every value. */
  List<ImmutableMap<String, String>> diagonal() {
    int longest = axes.stream().mapToInt(axis -> axis.values().size()).max().orElse(1);
    return IntStream.range(0, longest)
        .mapToObj(
            place ->
                settings(
                    Lists.transform(axes, axis -> axis.values().get(place % axis.values().size()))))
        .toList();
  }

  private ImmutableMap<String, String> settings(List<String> values) {
    ImmutableMap.Builder<String, String> settings = ImmutableMap.builder();
    for (int index = 0; index < axes.size(); index++) {
      settings.put(axes.get(index).key(), values.get(index));
    }
    return settings.buildOrThrow();
  }
}
