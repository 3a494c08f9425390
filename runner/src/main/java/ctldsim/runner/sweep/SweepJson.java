package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Map;

/** A sweep's figures under the names that scripts rely on. */
public final class SweepJson {
  private SweepJson() {}

  /** The document of {@code sweep --json}. */
  public static Map<String, Object> of(SweepResult result) {
    return ImmutableMap.of(
        "complete", result.isComplete(),
        "runs_done", result.runsDone(),
        "runs_in_all", result.runsInAll(),
        "cost_figure", result.isPriced() ? Figures.COST : Figures.MACHINE_HOURS,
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
    document.put("spread", Maps.toMap(mean.numbers().keySet(), figure -> of(point.spread(figure))));
    document.put("runs", Lists.transform(point.runs(), SweepJson::of));
    return document;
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
