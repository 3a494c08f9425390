package ctldsim.runner.sweep;

import com.google.common.base.Ascii;
import ctldsim.common.format.SlurmTime;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Printer.Style;
import ctldsim.runner.report.TextTable;
import ctldsim.runner.sweep.SweepResult.Price;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/** A sweep's table for people. */
public final class SweepText {
  private static final String NO_VALUE = "-";

  private final SweepResult result;
  private final List<String> titles = new ArrayList<>();
  private final List<Function<SweepPoint, String>> cells = new ArrayList<>();
  private final int mostSeeds;

  /** The text of a sweep. */
  public SweepText(SweepResult result) {
    this.result = result;
    this.mostSeeds =
        result.points().stream().mapToInt(point -> point.runs().size()).max().orElse(0);
    chooseColumns();
  }

  /** Prints the table, the differences from the first setting, and a table for each grouping. */
  public void print(Printer out, Set<JobGrouping> groupings) {
    if (!result.points().isEmpty()) {
      table().print(out);
      out.line("");
      legend().forEach(out::line);
      new DifferenceText(result).print(out, groupings);
    }
    if (!result.isComplete()) {
      out.line(
          Style.YELLOW, result.runsDone() + " of the sweep's " + result.runsInAll() + " runs.");
    }
  }

  /** A row for each point, which begins with its value of each varied key. */
  public TextTable table() {
    return new TextTable(
        titles,
        result.points().stream()
            .map(
                point ->
                    new TextTable.Row(
                        cells.stream().map(cell -> cell.apply(point)).toList(),
                        result.isStarred(point)))
            .toList());
  }

  private void chooseColumns() {
    for (String key : result.keys()) {
      add(key, point -> String.valueOf(point.settings().get(key)));
    }
    if (!result.isComplete() && mostSeeds > 1) {
      add("Seeds", point -> Integer.toString(point.runs().size()));
    }
    Price price = result.price();
    if (price != Price.MAKESPAN) {
      addSpread(price.title(), price.figure, SweepText::amount);
    }
    addSpread("Mean wait", Figures.MEAN_WAIT, SweepText::time);
    addMean("95% wait", "p95_wait", SweepText::time);
    if (result.hasAny("boots")) {
      addCloudColumns();
    } else {
      addMean("Longest wait", "max_wait", SweepText::time);
      addMean("CPU use", "utilization", SweepText::percent);
      addMean("Makespan", "makespan", SweepText::time);
    }
    if (losesJobs()) {
      add("Lost jobs", point -> count(point.lostJobs().mean()));
    }
    if (leavesMachines()) {
      add("Stray machines", point -> count(point.strayMachines().mean()));
    }
  }

  private void addCloudColumns() {
    if (result.price() == Price.COST) {
      addMean("Machine hours", Figures.MACHINE_HOURS, SweepText::amount);
    }
    addMean("Idle", "idle_share", SweepText::percent);
    addMean("Booting", "booting_share", SweepText::percent);
    addMean("Boots", "boots", this::count);
    if (result.hasAny("failed_boots")) {
      addMean("Failed", "failed_boots", this::count);
    }
  }

  private boolean leavesMachines() {
    return result.points().stream().anyMatch(point -> point.strayMachines().most() > 0);
  }

  private boolean losesJobs() {
    return result.points().stream().anyMatch(point -> point.lostJobs().most() > 0);
  }

  private void add(String title, Function<SweepPoint, String> cell) {
    titles.add(title);
    cells.add(cell);
  }

  private void addMean(String title, String figure, DoubleFunction<String> text) {
    add(
        title,
        point ->
            point.bySeed(figure).isEmpty() ? NO_VALUE : text.apply(point.spread(figure).mean()));
  }

  private void addSpread(String title, String figure, DoubleFunction<String> text) {
    addMean(title, figure, text);
    if (hasRanges()) {
      add(
          "",
          point -> {
            SeedSpread spread = point.spread(figure);
            return spread.least() == spread.most()
                ? ""
                : "(" + text.apply(spread.least()) + ".." + text.apply(spread.most()) + ")";
          });
    }
  }

  private boolean hasRanges() {
    return mostSeeds > 1 && !result.seedsChangedNothing();
  }

  /** The sentences under the table. */
  public List<String> legend() {
    List<String> lines = new ArrayList<>();
    if (result.points().stream().anyMatch(result::isStarred)) {
      lines.add(
          "* No other setting beats this one on both "
              + Ascii.toLowerCase(result.price().title())
              + " and mean wait"
              + (leavesMachines()
                  ? " without losing more jobs or machines."
                  : losesJobs() ? " without losing more jobs." : "."));
    }
    if (hasRanges()) {
      lines.add(
          "Figures are means over "
              + (result.isComplete() ? mostSeeds : "the")
              + " seeds, with (least..most).");
    } else if (result.seedsChangedNothing()) {
      lines.add(
          "The seeds changed nothing, so the noise is unknown. Add --jitter 30s to measure it.");
    } else if (!result.alternatives().isEmpty()) {
      lines.add(
          "Each setting ran once, so the noise is unknown. Add --seeds 10 --jitter 30s to measure it.");
    }
    return lines;
  }

  private String count(double number) {
    return String.format(Locale.ROOT, hasRanges() ? "%.1f" : "%.0f", number);
  }

  static String amount(double number) {
    return String.format(Locale.ROOT, "%.2f", number);
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  static String time(double seconds) {
    return SlurmTime.compact(Math.round(seconds));
  }
}
