package ctldsim.runner.replay;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.format.SlurmTime;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.protocol.job.JobState;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Printer.Style;
import ctldsim.runner.report.TextTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A replay's figures for people. */
public final class ReplayText {
  private record Figure(String label, Function<Measures, String> text) {}

  private static final Figure JOBS = new Figure("Jobs", measures -> Long.toString(measures.jobs()));
  private static final Figure LOST =
      new Figure(
          "Lost jobs",
          measures -> Long.toString(measures.refused() + measures.jobs() - measures.started()));
  private static final Figure MEAN_WAIT =
      new Figure("Mean wait", measures -> time(measures.meanWait()));
  private static final Figure MEDIAN_WAIT =
      new Figure("Median wait", measures -> time(measures.medianWait()));
  private static final Figure P95_WAIT =
      new Figure("95% wait", measures -> SlurmTime.padded(measures.p95Wait()));
  private static final Figure MAX_WAIT =
      new Figure("Longest wait", measures -> SlurmTime.padded(measures.maxWait()));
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

  private static final ImmutableList<Figure> COMPARED =
      ImmutableList.of(JOBS, MEAN_WAIT, MEDIAN_WAIT, P95_WAIT, SLOWDOWN, MAKESPAN, CPUS);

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

  /** A row for each user, account, QOS or size. Use is a share of the whole cluster. */
  public static TextTable groups(ReplayResult result, JobGrouping grouping) {
    Map<String, Measures> groups = requireNonNull(result.groups().get(grouping));
    List<Figure> figures = figuresOf(result);
    figures.removeAll(List.of(MAKESPAN, CONFIGURING, REQUEUES));
    if (groups.values().stream()
        .anyMatch(group -> group.refused() > 0 || group.started() < group.jobs())) {
      figures.add(1, LOST);
    }
    List<TextTable.Row> rows = new ArrayList<>();
    groups.forEach(
        (name, group) ->
            rows.add(
                new TextTable.Row(headed(name, figures, figure -> cell(figure, group)), false)));
    return new TextTable(headed(grouping.title(), figures, Figure::label), rows);
  }

  /** A group that started no job has no wait, and not one of 0. */
  private static String cell(Figure figure, Measures group) {
    return group.started() > 0 || figure.equals(JOBS) || figure.equals(LOST)
        ? figure.text().apply(group)
        : "-";
  }

  private static List<String> headed(
      String head, List<Figure> figures, Function<Figure, String> cell) {
    return Stream.concat(Stream.of(head), figures.stream().map(cell)).toList();
  }

  private static List<Figure> figuresOf(ReplayResult result) {
    List<Figure> figures =
        Lists.newArrayList(
            JOBS,
            MEAN_WAIT,
            MEDIAN_WAIT,
            P95_WAIT,
            MAX_WAIT,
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
    if (comparison.replayed().jobs() > 0) {
      table(
          out,
          COMPARED,
          List.of(
              Map.entry("Replayed", comparison.replayed()),
              Map.entry("Recorded", comparison.recorded())));
    } else {
      out.line("");
    }
    verdict(comparison).forEach(out::line);
  }

  /** The figures of {@code --compare}, with a row for the replay and one for the record. */
  public static TextTable table(RecordComparison.Result comparison) {
    return new TextTable(
        headed("", COMPARED, Figure::label),
        List.of(
            new TextTable.Row(
                headed("Replayed", COMPARED, figure -> cell(figure, comparison.replayed())), false),
            new TextTable.Row(
                headed("Recorded", COMPARED, figure -> cell(figure, comparison.recorded())),
                false)));
  }

  /** The sentences that say how close the replay is. */
  public static List<String> verdict(RecordComparison.Result comparison) {
    List<String> lines = new ArrayList<>();
    lines.add(
        comparison.replayed().jobs() == 0
            ? "No job started both in the replay and in the record."
            : "A job's two waits differ by " + time(comparison.waitDifference()) + " on average.");
    if (!comparison.doubts().isEmpty()) {
      lines.add(
          "The replay is too far from the record to be trusted: "
              + String.join(", and ", comparison.doubts())
              + ".");
      lines.add(
          "Look for what the cluster lacks: limits and usage in state/, reservations, nodes that were down, jobs that began before the trace.");
    }
    return lines;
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
