package ctldsim.runner.sweep;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import ctldsim.common.error.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every combination of the varied keys' values, each with the same seeds. */
public final class Grid {
  private static final int MOST_RUNS = 100_000;

  /** The key under which a run's settings name its cluster, if there are several. */
  static final String CLUSTER = "cluster";

  private final ImmutableList<Path> clusters;
  private final ImmutableList<Axis> axes;
  private final int seeds;

  /** Reads the texts of {@code --vary}. Several clusters are varied like a key, and first. */
  public Grid(List<Path> clusters, List<String> varied, int seeds) {
    ImmutableList<String> names = ImmutableList.copyOf(Lists.transform(clusters, Path::toString));
    if (ImmutableSet.copyOf(names).size() < names.size()) {
      throw new InputException("a --cluster is given twice");
    }
    this.clusters = ImmutableList.copyOf(clusters);
    this.axes =
        Stream.concat(
                names.size() > 1 ? Stream.of(new Axis(CLUSTER, names)) : Stream.empty(),
                varied.stream().map(Grid::axisOf))
            .collect(toImmutableList());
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

  private static Axis axisOf(String text) {
    Axis axis = Axis.parse(text);
    if (Ascii.equalsIgnoreCase(axis.key(), CLUSTER)) {
      throw new InputException(null, "cluster is no key", "give --cluster once for each");
    }
    return axis;
  }

  ImmutableList<Path> clusters() {
    return clusters;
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

  /** As few points as contain every value on every cluster. */
  List<ImmutableMap<String, String>> diagonal() {
    if (clusters.size() == 1) {
      return diagonalOfValues();
    }
    List<ImmutableMap<String, String>> points = new ArrayList<>();
    for (Path cluster : clusters) {
      for (Map<String, String> point : diagonalOfValues()) {
        points.add(
            ImmutableMap.<String, String>builder()
                .putAll(point)
                .put(CLUSTER, cluster.toString())
                .buildKeepingLast());
      }
    }
    return points;
  }

  private List<ImmutableMap<String, String>> diagonalOfValues() {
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
