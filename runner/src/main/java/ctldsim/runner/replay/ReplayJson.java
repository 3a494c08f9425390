package ctldsim.runner.replay;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.nodesim.cloud.Figure;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A replay's figures under the names that scripts rely on. */
public final class ReplayJson {
  private ReplayJson() {}

  /** The document of {@code replay --json}, to which a caller may add. */
  public static Map<String, Object> of(ReplayResult result) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("jobs", result.overall().jobs());
    document.put("skipped", result.skippedInAll());
    document.putAll(of(result.overall()));
    document.putAll(of(result.bill()));
    document.put("states", result.states());
    document.put("skipped_by_cause", result.skipped());
    document.put("partitions", Maps.transformValues(result.partitions(), ReplayJson::of));
    result
        .groups()
        .forEach(
            (grouping, groups) ->
                document.put(grouping.key(), Maps.transformValues(groups, ReplayJson::ofGroup)));
    return document;
  }

  private static Map<String, Object> ofGroup(Measures measures) {
    Map<String, Object> figures = of(measures);
    figures.put("skipped", measures.refused());
    return figures;
  }

  /** The rows of {@code --csv}: all jobs, each partition, and each group of {@code groupings}. */
  public static List<Map<String, Object>> rows(Map<?, ?> document, Set<JobGrouping> groupings) {
    List<Map<String, Object>> rows = new ArrayList<>();
    rows.add(row("overall", "", document));
    addRows("partition", document.get("partitions"), rows);
    groupings.forEach(grouping -> addRows(grouping.word(), document.get(grouping.key()), rows));
    return rows;
  }

  private static void addRows(String by, @Nullable Object part, List<Map<String, Object>> rows) {
    if (part instanceof Map<?, ?> groups) {
      groups.forEach((name, figures) -> rows.add(row(by, name, (Map<?, ?>) figures)));
    }
  }

  private static Map<String, Object> row(String by, Object name, Map<?, ?> figures) {
    Map<String, Object> row = new LinkedHashMap<>(ImmutableMap.of("by", by, "name", name));
    Maps.filterValues(figures, Number.class::isInstance)
        .forEach((key, value) -> row.put(key.toString(), value));
    return row;
  }

  /** What {@code --compare} adds, under {@code compare}. */
  public static Map<String, Object> of(RecordComparison.Result comparison) {
    return ImmutableMap.of(
        "jobs", comparison.replayed().jobs(),
        "mean_wait_difference", rounded(comparison.waitDifference(), 2),
        "replayed", comparable(comparison.replayed()),
        "recorded", comparable(comparison.recorded()),
        "missing_jobs", comparison.missing(),
        "trusted", comparison.doubts().isEmpty(),
        "doubts", comparison.doubts());
  }

  private static Map<String, Object> of(Bill bill) {
    Map<String, Object> figures = new LinkedHashMap<>();
    for (Figure figure : Figure.values()) {
      int places =
          switch (figure) {
            case MACHINE_HOURS, IDLE_SHARE, BOOTING_SHARE, COST -> 4;
            case BOOTS, FAILED_BOOTS, REFUSED_LAUNCHES, RECLAIMS, STRAY_MACHINES -> 0;
          };
      figures.put(figure.key(), rounded(figure.of(bill), places));
    }
    return figures;
  }

  private static Map<String, Object> of(Measures measures) {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("jobs", measures.jobs());
    figures.put("never_started", measures.jobs() - measures.started());
    figures.putAll(comparable(measures));
    figures.put("gpu_utilization", rounded(measures.gpuUtilization(), 4));
    figures.put("mean_configuring", rounded(measures.meanConfiguring(), 2));
    figures.put("total_configuring", measures.configuring());
    figures.put("requeues", measures.requeues());
    return figures;
  }

  private static Map<String, Object> comparable(Measures measures) {
    return ImmutableMap.of(
        "mean_wait", rounded(measures.meanWait(), 2),
        "median_wait", rounded(measures.medianWait(), 1),
        "p95_wait", measures.p95Wait(),
        "max_wait", measures.maxWait(),
        "bounded_slowdown", rounded(measures.boundedSlowdown(), 3),
        "makespan", measures.makespan(),
        "utilization", rounded(measures.utilization(), 4));
  }

  static BigDecimal rounded(double number, int places) {
    return new BigDecimal(number).setScale(places, RoundingMode.HALF_UP);
  }
}
