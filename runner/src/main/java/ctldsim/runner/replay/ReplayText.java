package ctldsim.runner.replay;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.format.SlurmTime;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.protocol.job.JobState;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Printer.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A replay's figures for people. */
public final class ReplayText {
  private record Figure(String label, Function<Measures, String> text) {}

  private static final Figure JOBS = new Figure("Jobs", measures -> Long.toString(measures.jobs()));
  private static final Figure MEAN_WAIT =
      new Figure("Mean wait", measures -> time(measures.meanWait()));
  private static final Figure MEDIAN_WAIT =
      new Figure("Median wait", measures -> time(measures.medianWait()));
  private static final Figure P95_WAIT =
      new Figure("95% wait", measures -> SlurmTime.padded(measures.p95Wait()));
  private static final Figure SLOWDOWN =
      new Figure(
          "Slowdown", measures -> ReplayJson.rounded(measures.boundedSlowdown(), 2).toString());
  private static final Figure MAKESPAN =
      new Figure("Makespan", measures -> SlurmTime.padded(measures.makespan()));
  private static final Figure CPUS =
      new Figure("CPU use", measures -> percent(measures.utilization()));
  private static final Figure GPUS =
      new Figure("GPU use", measures -> percent(measures.gpuUtilization()));
  private static final Figure CONFIGURING =
      new Figure("Mean CONFIGURING", measures -> time(measures.meanConfiguring()));
  private static final Figure REQUEUES =
      new Figure("Requeues", measures -> Long.toString(measures.requeues()));

  private static final int PARTITIONS_SIDE_BY_SIDE = 5;

  private ReplayText() {}

  public static void print(Printer out, ReplayResult result) {
    out.line(
        Style.BOLD, result.overall().jobs() + " submitted, " + result.skippedInAll() + " skipped");
    result
        .states()
        .forEach(
            (state, jobs) ->
                out.line(
                    counted(jobs, state == JobState.PENDING ? "could never start" : state.name())));
    result
        .skipped()
        .forEach((cause, jobs) -> out.line(Style.YELLOW, counted(jobs, "skipped, " + cause)));
    List<Figure> figures = figuresOf(result);
    List<Map.Entry<String, Measures>> columns = new ArrayList<>();
    columns.add(Map.entry("Overall", result.overall()));
    columns.addAll(result.partitions().entrySet());
    Lists.partition(columns, PARTITIONS_SIDE_BY_SIDE).forEach(some -> table(out, figures, some));
    Map<String, Object> bill = bill(result);
    if (!bill.isEmpty()) {
      out.line("");
    }
    bill.forEach(
        (label, value) ->
            out.line(
                Strings.padEnd(label, CONFIGURING.label().length() + 1, ' ')
                    + Strings.padStart(value.toString(), 9, ' ')));
  }

  private static List<Figure> figuresOf(ReplayResult result) {
    List<Figure> figures =
        Lists.newArrayList(
            JOBS,
            MEAN_WAIT,
            MEDIAN_WAIT,
            P95_WAIT,
            SLOWDOWN,
            MAKESPAN,
            CPUS,
            GPUS,
            CONFIGURING,
            REQUEUES);
    if (!result.hasGpus()) {
      figures.remove(GPUS);
    }
    return figures;
  }

  /** The figures of some of the result's jobs as they are printed, by their labels. */
  public static Map<String, String> figures(ReplayResult result, Measures measures) {
    Map<String, String> texts = new LinkedHashMap<>();
    figuresOf(result).forEach(figure -> texts.put(figure.label(), figure.text().apply(measures)));
    return texts;
  }

  /** The lines of the machines' bill, by their labels. Empty if nothing booted or had a price. */
  public static Map<String, Object> bill(ReplayResult result) {
    Bill bill = result.bill();
    Map<String, Object> lines = new LinkedHashMap<>();
    if (bill.boots() == 0 && bill.cost() == 0) {
      return lines;
    }
    lines.put("Machine hours", ReplayJson.rounded(bill.machineHours(), 2));
    lines.put("  idle", percent(bill.idleShare()));
    lines.put("  booting", percent(bill.bootingShare()));
    if (bill.cost() > 0) {
      lines.put("Cost", ReplayJson.rounded(bill.cost(), 2));
    }
    lines.put("Boots", bill.boots());
    lines.put("  failed", bill.failedBoots());
    if (bill.refusedLaunches() > 0) {
      lines.put("Refused launches", bill.refusedLaunches());
    }
    if (bill.strayMachines() > 0) {
      lines.put("Stray machines", bill.strayMachines());
    }
    if (bill.reclaims() > 0) {
      lines.put("Spot reclaims", bill.reclaims());
    }
    return lines;
  }

  public static void print(Printer out, RecordComparison.Result comparison) {
    table(
        out,
        List.of(JOBS, MEAN_WAIT, MEDIAN_WAIT, P95_WAIT, SLOWDOWN, MAKESPAN, CPUS),
        List.of(
            Map.entry("Replayed", comparison.replayed()),
            Map.entry("Recorded", comparison.recorded())));
    out.line("A job's two waits differ by " + time(comparison.waitDifference()) + " on average.");
  }

  private static void table(
      Printer out, List<Figure> figures, List<Map.Entry<String, Measures>> columns) {
    List<StringBuilder> lines = new ArrayList<>();
    lines.add(new StringBuilder());
    figures.forEach(figure -> lines.add(new StringBuilder(figure.label())));
    lines.forEach(line -> line.append(" ".repeat(CONFIGURING.label().length() - line.length())));
    for (Map.Entry<String, Measures> column : columns) {
      List<String> cells = Lists.newArrayList(column.getKey());
      figures.forEach(figure -> cells.add(figure.text().apply(column.getValue())));
      int width = 2 + Collections.max(Lists.transform(cells, String::length));
      for (int row = 0; row < cells.size(); row++) {
        lines.get(row).append(Strings.padStart(cells.get(row), width, ' '));
      }
    }
    out.line("");
    for (int row = 0; row < lines.size(); row++) {
      out.line(row == 0 ? Style.BOLD : Style.PLAIN, lines.get(row).toString());
    }
  }

  private static String counted(long jobs, String what) {
    return Strings.padStart(Long.toString(jobs), 9, ' ') + " " + what;
  }

  private static String time(double seconds) {
    return SlurmTime.padded(Math.round(seconds));
  }

  private static String percent(double share) {
    return ReplayJson.rounded(100 * share, 1) + "%";
  }
}
