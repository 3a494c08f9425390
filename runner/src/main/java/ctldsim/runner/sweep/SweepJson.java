package ctldsim.runner.sweep;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.replay.ReplayJson;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A sweep's figures under the names that scripts rely on. */
public final class SweepJson {
  private SweepJson() {}

  /** The document of {@code sweep --json}. */
  public static Map<String, Object> of(SweepResult result) {
    return ImmutableMap.of(
        "complete", result.isComplete(),
        "runs_done", result.runsDone(),
        "runs_in_all", result.runsInAll(),
        "cost_figure",
            result.price() == SweepResult.Price.COST ? Figures.COST : Figures.MACHINE_HOURS,
        "seeds_changed_nothing", result.seedsChangedNothing(),
        "points", Lists.transform(result.points(), point -> of(point, result)));
  }

  private static Map<String, Object> of(SweepPoint point, SweepResult result) {
    Map<String, Object> document = new LinkedHashMap<>();
    Figures mean = point.mean();
    document.put("settings", point.settings());
    document.putAll(mean.toJson());
    if (result.isComplete()) {
      document.put("unbeaten", result.isUnbeaten(point));
    }
    if (result.isComplete() && !point.equals(result.points().get(0))) {
      document.put("difference", differences(point, result));
    }
    document.put("spread", Maps.toMap(mean.numbers().keySet(), figure -> of(point.spread(figure))));
    document.put("runs", Lists.transform(point.runs(), SweepJson::of));
    return document;
  }

  private static Map<String, Object> differences(SweepPoint point, SweepResult result) {
    Map<String, Object> document =
        new LinkedHashMap<>(Maps.transformValues(result.differences(point), SweepJson::of));
    for (JobGrouping grouping : result.groupings()) {
      Map<String, Object> groups = new LinkedHashMap<>();
      GroupChange.of(point, result.points().get(0), grouping)
          .forEach(change -> groups.put(change.name(), of(change)));
      document.put(grouping.key(), groups);
    }
    return document;
  }

  private static Map<String, Object> of(GroupChange change) {
    Map<String, Object> document = new LinkedHashMap<>();
    change.meanWait().ifPresent(difference -> document.put(Figures.MEAN_WAIT, of(difference)));
    document.put("lost_jobs", plain(change.moreLostJobs()));
    document.put("effect", Ascii.toLowerCase(change.effect().name()));
    return document;
  }

  private static Map<String, Object> of(PairedDifference difference) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("mean", plain(difference.mean()));
    difference
        .margin()
        .ifPresent(
            margin -> {
              document.put("low", plain(difference.mean() - margin));
              document.put("high", plain(difference.mean() + margin));
            });
    document.put("verdict", Ascii.toLowerCase(difference.verdict().name()));
    return document;
  }

  /**
   * The rows of {@code --csv}: those of a replay for each point, and their mean wait's difference.
   */
  public static List<Map<String, Object>> rows(SweepResult result, Set<JobGrouping> groupings) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (SweepPoint point : result.points()) {
      Map<List<Object>, PairedDifference> differences = waitDifferences(point, result);
      for (Map<String, Object> figures : ReplayJson.rows(point.mean().toJson(), groupings)) {
        Map<String, Object> row = new LinkedHashMap<>(ImmutableMap.of("settings", point.label()));
        row.putAll(figures);
        PairedDifference difference =
            differences.get(Arrays.asList(row.get("by"), row.get("name")));
        if (difference != null) {
          of(difference).forEach((name, value) -> row.put("wait_difference_" + name, value));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  /** By the columns {@code by} and {@code name}. */
  private static Map<List<Object>, PairedDifference> waitDifferences(
      SweepPoint point, SweepResult result) {
    Map<List<Object>, PairedDifference> differences = new HashMap<>();
    SweepPoint first = result.points().get(0);
    if (result.isComplete() && !point.equals(first)) {
      Optional.ofNullable(result.differences(point).get(Figures.MEAN_WAIT))
          .ifPresent(overall -> differences.put(List.of("overall", ""), overall));
      for (JobGrouping grouping : result.groupings()) {
        for (GroupChange change : GroupChange.of(point, first, grouping)) {
          change
              .meanWait()
              .ifPresent(wait -> differences.put(List.of(grouping.word(), change.name()), wait));
        }
      }
    }
    return differences;
  }

  private static Map<String, Object> of(SeedSpread spread) {
    return ImmutableMap.of(
        "min", plain(spread.least()),
        "max", plain(spread.most()),
        "stddev", plain(spread.deviation()));
  }

  private static Map<String, Object> of(RunResult result) {
    Map<String, Object> document = new LinkedHashMap<>();
    result.run().seed().ifPresent(seed -> document.put("seed", seed));
    document.putAll(result.figures().numbers());
    return document;
  }

  private static BigDecimal plain(double number) {
    BigDecimal digits =
        new BigDecimal(number).setScale(4, RoundingMode.HALF_UP).stripTrailingZeros();
    return digits.setScale(Math.max(0, digits.scale()), RoundingMode.UNNECESSARY);
  }
}
