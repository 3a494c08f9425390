package ctldsim.runner.html;

import ctldsim.common.format.SlurmTime;
import ctldsim.runner.report.TextTable;
import ctldsim.runner.sweep.SeedSpread;
import ctldsim.runner.sweep.SweepPoint;
import ctldsim.runner.sweep.SweepResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;

/** The page of {@code ctldsim sweep}: cost against wait. */
public final class SweepPage {
  record Point(String label, SeedSpread cost, SeedSpread meanWait, boolean unbeaten) {}

  record Report(String costName, String note, List<Point> points, TextTable table) {}

  private SweepPage() {}

  public static String html(String title, SweepResult result) {
    String costName = result.price().title();
    List<Point> points = new ArrayList<>();
    List<TextTable.Row> rows = new ArrayList<>();
    for (SweepPoint point : result.points()) {
      boolean unbeaten = result.isStarred(point);
      String label = point.settings().isEmpty() ? "as written" : point.label();
      points.add(new Point(label, result.cost(point), point.meanWait(), unbeaten));
      rows.add(
          new TextTable.Row(
              List.of(
                  label,
                  unbeaten ? "★ yes" : result.isComplete() ? "no" : "",
                  text(result.cost(point), value -> String.format(Locale.ROOT, "%,.2f", value)),
                  text(point.meanWait(), value -> SlurmTime.padded(Math.round(value))),
                  text(point.lostJobs(), value -> String.format(Locale.ROOT, "%,.1f", value)),
                  Integer.toString(point.runs().size())),
              unbeaten));
    }
    String note =
        result.isComplete()
            ? ""
            : "Some runs are still missing, so no setting is marked as unbeaten.";
    TextTable table =
        new TextTable(
            List.of("Settings", "Unbeaten", costName, "Mean wait", "Lost jobs", "Seeds"), rows);
    return Page.SWEEP.showing(title, new Report(costName, note, points, table));
  }

  private static String text(SeedSpread spread, DoubleFunction<String> format) {
    String least = format.apply(spread.least());
    String most = format.apply(spread.most());
    return least.equals(most)
        ? least
        : format.apply(spread.mean()) + " (" + least + " to " + most + ")";
  }
}
