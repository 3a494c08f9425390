package ctldsim.runner.html;

import com.google.common.collect.Lists;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.report.TextTable;
import ctldsim.runner.sweep.DifferenceText;
import ctldsim.runner.sweep.PairedDifference;
import ctldsim.runner.sweep.SeedSpread;
import ctldsim.runner.sweep.SweepPoint;
import ctldsim.runner.sweep.SweepResult;
import ctldsim.runner.sweep.SweepText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The page of {@code ctldsim sweep}: how each setting differs from the first, and at what cost. */
public final class SweepPage {
  /** A setting that {@code losesJobs} loses more of them than another does. */
  record Point(
      String label, SeedSpread cost, SeedSpread meanWait, boolean unbeaten, boolean losesJobs) {}

  /** One figure of one setting, less that of the first, with its confidence interval. */
  record Interval(
      String figure,
      String setting,
      double mean,
      double margin,
      PairedDifference.Verdict verdict,
      boolean sameJobs,
      String words) {}

  record Report(
      Premises premises,
      String costName,
      boolean costIsTime,
      List<String> notes,
      String against,
      List<Interval> intervals,
      List<DifferenceText.Comparison> comparisons,
      List<Point> points,
      List<String> notDrawn,
      TextTable table,
      List<TextTable> groups) {}

  private final SweepResult result;
  private final DifferenceText differences;
  private final double fewestLost;

  public SweepPage(SweepResult result) {
    this.result = result;
    this.differences = new DifferenceText(result);
    this.fewestLost =
        result.points().stream().mapToDouble(point -> point.lostJobs().mean()).min().orElse(0);
  }

  public String html(String title, Premises premises, Set<JobGrouping> groupings) {
    SweepText text = new SweepText(result);
    List<String> notes =
        new ArrayList<>(Lists.transform(text.legend(), line -> line.replaceFirst("^\\*", "★")));
    if (!result.isComplete()) {
      notes.add("Some runs are still missing, so no setting is compared or marked as unbeaten.");
    }
    List<DifferenceText.Comparison> comparisons = differences.comparisons();
    return Page.SWEEP.showing(
        title,
        new Report(
            premises,
            result.price().title(),
            result.price() == SweepResult.Price.MAKESPAN,
            notes,
            comparisons.isEmpty() ? "" : differences.heading(),
            intervals(),
            comparisons,
            result.points().stream().filter(this::isDrawn).map(this::pointOf).toList(),
            result.points().stream()
                .filter(point -> !isDrawn(point))
                .map(SweepPage::whyNotDrawn)
                .toList(),
            forPage(text.table()),
            result.groupings().stream()
                .filter(groupings::contains)
                .map(differences::table)
                .toList()));
  }

  /** Losing its jobs makes a setting look both cheap and quick. */
  private boolean isDrawn(SweepPoint point) {
    double ofTrace = point.spread("jobs").mean() + point.spread("skipped").mean();
    double lost = point.lostJobs().mean();
    return point.startedAnyJob() && lost - fewestLost <= (ofTrace - fewestLost) / 2;
  }

  private static String whyNotDrawn(SweepPoint point) {
    return point.label() + (point.startedAnyJob() ? " lost most of its jobs" : " started no job");
  }

  private Point pointOf(SweepPoint point) {
    return new Point(
        point.label(),
        result.cost(point),
        point.meanWait(),
        result.isStarred(point),
        point.lostJobs().mean() > fewestLost);
  }

  private List<Interval> intervals() {
    return differences.estimates().stream()
        .filter(estimate -> isDrawn(estimate.point()) && isDrawn(result.points().get(0)))
        .map(
            estimate ->
                new Interval(
                    estimate.figure(),
                    estimate.point().label(),
                    estimate.difference().mean(),
                    estimate.difference().margin().orElse(0),
                    estimate.difference().verdict(),
                    estimate.point().lostJobs().mean() == result.points().get(0).lostJobs().mean(),
                    estimate.words()))
        .toList();
  }

  /** The terminal's table, with each range below its mean, and a column for the stars. */
  private TextTable forPage(TextTable table) {
    List<TextTable.Row> rows = new ArrayList<>();
    for (TextTable.Row row : table.rows()) {
      rows.add(
          new TextTable.Row(
              joined(table.columns(), row.cells(), "as configured", row.marked() ? "★ yes" : "no"),
              row.marked()));
    }
    return new TextTable(joined(table.columns(), table.columns(), "Setting", "Unbeaten"), rows);
  }

  private List<String> joined(List<String> titles, List<String> cells, String head, String star) {
    List<String> joined = new ArrayList<>(result.keys().isEmpty() ? List.of(head) : List.of());
    for (int column = 0; column < cells.size(); column++) {
      String above = titles.get(column).isEmpty() ? joined.remove(joined.size() - 1) + "\n" : "";
      joined.add((above + cells.get(column)).stripTrailing());
    }
    if (result.points().stream().anyMatch(result::isStarred)) {
      joined.add(Math.max(1, result.keys().size()), star);
    }
    return joined;
  }
}
