package ctldsim.runner.sweep;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.format.SlurmTime;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Printer.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/** A sweep's table for people. */
public final class SweepText {
  private record Column(String title, List<String> cells) {
    int width() {
      return Math.max(title.length(), Collections.max(Lists.transform(cells, String::length)));
    }
  }

  private final SweepResult result;
  private final List<Column> columns = new ArrayList<>();
  private final int mostSeeds;

  private SweepText(SweepResult result) {
    this.result = result;
    this.mostSeeds =
        Collections.max(Lists.transform(result.points(), point -> point.runs().size()));
  }

  public static void print(Printer out, SweepResult result) {
    if (!result.points().isEmpty()) {
      SweepText text = new SweepText(result);
      text.chooseColumns();
      text.printTable(out);
      out.line("");
      text.printLegend(out);
    }
    if (!result.isComplete()) {
      out.line(
          Style.YELLOW, result.runsDone() + " of the sweep's " + result.runsInAll() + " runs.");
    }
  }

  private void chooseColumns() {
    for (String key : result.keys()) {
      add(key, point -> String.valueOf(point.settings().get(key)));
    }
    if (!result.isComplete() && mostSeeds > 1) {
      add("Seeds", point -> Integer.toString(point.runs().size()));
    }
    addSpread(result.isPriced() ? "Cost" : "Machine hours", result::cost, SweepText::amount);
    addSpread("Mean wait", SweepPoint::meanWait, SweepText::time);
    addMean("95% wait", "p95_wait", SweepText::time);
    if (result.isPriced()) {
      addMean("Machine hours", Figures.MACHINE_HOURS, SweepText::amount);
    }
    addMean("Idle", "idle_share", SweepText::percent);
    if (result.points().stream().anyMatch(point -> point.spread("boots").most() > 0)) {
      addMean("Booting", "booting_share", SweepText::percent);
      addMean("Boots", "boots", this::count);
    } else {
      addMean("Makespan", "makespan", SweepText::time);
    }
    if (result.points().stream().anyMatch(point -> point.spread("failed_boots").most() > 0)) {
      addMean("Failed", "failed_boots", this::count);
    }
    if (losesJobs()) {
      add("Lost jobs", point -> count(point.lostJobs().mean()));
    }
    if (leavesMachines()) {
      add("Stray machines", point -> count(point.strayMachines().mean()));
    }
  }

  private boolean leavesMachines() {
    return result.points().stream().anyMatch(point -> point.strayMachines().most() > 0);
  }

  private boolean losesJobs() {
    return result.points().stream().anyMatch(point -> point.lostJobs().most() > 0);
  }

  private void add(String title, Function<SweepPoint, String> cell) {
    columns.add(new Column(title, result.points().stream().map(cell).toList()));
  }

  private void addMean(String title, String figure, DoubleFunction<String> text) {
    add(title, point -> text.apply(point.spread(figure).mean()));
  }

  private void addSpread(
      String title, Function<SweepPoint, SeedSpread> figure, DoubleFunction<String> text) {
    add(title, figure.andThen(spread -> text.apply(spread.mean())));
    if (mostSeeds > 1) {
      add(
          "",
          figure.andThen(
              spread -> "(" + text.apply(spread.least()) + ".." + text.apply(spread.most()) + ")"));
    }
  }

  private void printTable(Printer out) {
    int[] widths = columns.stream().mapToInt(Column::width).toArray();
    out.line(Style.BOLD, line(" ", Lists.transform(columns, Column::title), widths));
    for (int index = 0; index < result.points().size(); index++) {
      int row = index;
      boolean unbeaten = result.isUnbeaten(result.points().get(row));
      out.line(
          unbeaten ? Style.GREEN : Style.PLAIN,
          line(
              unbeaten ? "*" : " ",
              Lists.transform(columns, column -> column.cells().get(row)),
              widths));
    }
  }

  private static String line(String mark, List<String> cells, int[] widths) {
    StringJoiner line = new StringJoiner("  ", mark + " ", "");
    for (int index = 0; index < widths.length; index++) {
      line.add(Strings.padStart(cells.get(index), widths[index], ' '));
    }
    return line.toString();
  }

  private void printLegend(Printer out) {
    if (result.isComplete()) {
      out.line(
          "* No other setting beats this one on both "
              + (result.isPriced() ? "cost" : "machine hours")
              + " and mean wait"
              + (leavesMachines()
                  ? " without losing more jobs or machines."
                  : losesJobs() ? " without losing more jobs." : "."));
    }
    if (mostSeeds > 1) {
      out.line(
          "Figures are means over "
              + (result.isComplete() ? mostSeeds : "the")
              + " seeds, with (least..most).");
    }
  }

  private String count(double number) {
    return String.format(Locale.ROOT, mostSeeds > 1 ? "%.1f" : "%.0f", number);
  }

  private static String amount(double number) {
    return String.format(Locale.ROOT, "%.2f", number);
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  private static String time(double seconds) {
    return SlurmTime.compact(Math.round(seconds));
  }
}
