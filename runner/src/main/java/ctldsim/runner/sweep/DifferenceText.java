package ctldsim.runner.sweep;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import ctldsim.common.hostlist.HostList;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Printer.Style;
import ctldsim.runner.report.TextTable;
import ctldsim.runner.sweep.GroupChange.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** Says how each setting differs from the first, how sure that is, and who gains and who loses. */
public final class DifferenceText {
  /** One setting beside the first. */
  public record Comparison(String setting, List<String> lines) {}

  /** By how much a figure, such as "Mean wait", differs from that of the first setting. */
  public record Estimate(
      SweepPoint point, String figure, PairedDifference difference, String words) {}

  private static final ImmutableMap<String, String> WAITS =
      ImmutableMap.of(
          Figures.MEAN_WAIT, "Mean wait", "p95_wait", "95% wait", "max_wait", "Longest wait");

  private static final int MOST_NAMED = 3;

  private final SweepResult result;

  public DifferenceText(SweepResult result) {
    this.result = result;
  }

  void print(Printer out, Set<JobGrouping> groupings) {
    if (!result.alternatives().isEmpty()) {
      out.line("");
      out.line(heading());
    }
    for (Comparison comparison : comparisons()) {
      out.line(Style.BOLD, comparison.setting());
      comparison.lines().forEach(line -> out.line("  " + line));
    }
    for (JobGrouping grouping : Iterables.filter(groupings, result.groupings()::contains)) {
      out.line("");
      table(grouping).print(out);
    }
  }

  /** What the comparisons are against, for a sweep that has some. */
  public String heading() {
    boolean measured = result.points().stream().anyMatch(SweepPoint::variesWithSeed);
    return "Against "
        + first().label()
        + (measured ? ", seed by seed, with 95% confidence intervals:" : ":");
  }

  public List<Comparison> comparisons() {
    return result.alternatives().stream()
        .map(point -> new Comparison(point.label(), linesOf(point)))
        .toList();
  }

  /** The numbers behind the comparisons. */
  public List<Estimate> estimates() {
    return result.alternatives().stream().flatMap(this::estimatesOf).toList();
  }

  private SweepPoint first() {
    return result.points().get(0);
  }

  private List<String> linesOf(SweepPoint point) {
    List<String> lines = new ArrayList<>();
    double moreLost = point.lostJobs().mean() - first().lostJobs().mean();
    if (moreLost != 0) {
      lines.add(
          "Lost jobs "
              + signed(moreLost, DifferenceText::jobs)
              + ", so the waits are not those of the same jobs");
    }
    estimatesOf(point).forEach(estimate -> lines.add(estimate.figure() + " " + estimate.words()));
    for (JobGrouping grouping : result.groupings()) {
      List<GroupChange> changes = GroupChange.of(point, first(), grouping);
      lines.add(
          "By "
              + (grouping == JobGrouping.QOS ? grouping.title() : grouping.word())
              + ", of "
              + changes.size()
              + ": "
              + who(changes, Effect.GAINS, "gain")
              + "; "
              + who(changes, Effect.LOSES, "lose"));
    }
    return lines;
  }

  private Stream<Estimate> estimatesOf(SweepPoint point) {
    return result.differences(point).entrySet().stream()
        .map(each -> estimateOf(point, each.getKey(), each.getValue()));
  }

  private Estimate estimateOf(SweepPoint point, String figure, PairedDifference difference) {
    SweepResult.Price price = result.price();
    if (!figure.equals(price.figure)) {
      String title = requireNonNull(WAITS.get(figure));
      return new Estimate(point, title, difference, words(difference, SweepText::time));
    }
    DoubleFunction<String> text =
        price == SweepResult.Price.MAKESPAN ? SweepText::time : SweepText::amount;
    return new Estimate(point, price.title(), difference, words(difference, text));
  }

  private static String words(PairedDifference difference, DoubleFunction<String> text) {
    String mean = signed(difference.mean(), text);
    double margin = difference.margin().orElse(0);
    String interval =
        " ("
            + signed(difference.mean() - margin, text)
            + " to "
            + signed(difference.mean() + margin, text)
            + ")";
    return switch (difference.verdict()) {
      case SAME -> "unchanged";
      case UNTESTED -> mean;
      case WITHIN_NOISE -> mean + interval + ", within the noise";
      case LOWER, HIGHER -> mean + interval;
    };
  }

  /** Names those for whom it matters most. */
  private static String who(List<GroupChange> changes, Effect effect, String verb) {
    List<GroupChange> chosen =
        changes.stream()
            .filter(change -> change.effect() == effect)
            .sorted(
                Comparator.comparingDouble((GroupChange change) -> Math.abs(change.moreLostJobs()))
                    .thenComparingDouble(change -> Math.abs(meanOf(change)))
                    .reversed())
            .toList();
    if (chosen.isEmpty()) {
      return "none " + verb + "s";
    }
    return chosen.size()
        + " "
        + verb
        + (chosen.size() == 1 ? "s" : "")
        + chosen.stream()
            .limit(MOST_NAMED)
            .map(
                change ->
                    change.name()
                        + " "
                        + (change.moreLostJobs() == 0
                            ? signed(meanOf(change), SweepText::time)
                            : lostJobs(change)))
            .collect(joining(", ", " (", chosen.size() > MOST_NAMED ? ", ...)" : ")"));
  }

  private static double meanOf(GroupChange change) {
    return change.meanWait().map(PairedDifference::mean).orElse(0.0);
  }

  private static String lostJobs(GroupChange change) {
    return signed(change.moreLostJobs(), DifferenceText::jobs) + " lost jobs";
  }

  /** A row for each group under each setting. */
  public TextTable table(JobGrouping grouping) {
    List<TextTable.Row> rows = new ArrayList<>();
    for (SweepPoint point : result.points()) {
      boolean compared = result.isComplete() && !point.equals(first());
      for (GroupChange change : GroupChange.of(point, first(), grouping)) {
        SweepPoint own = change.own();
        String difference =
            change.moreLostJobs() != 0
                ? lostJobs(change)
                : change.meanWait().map(wait -> words(wait, SweepText::time)).orElse("");
        rows.add(
            new TextTable.Row(
                List.of(
                    change.name(),
                    point.label(),
                    jobs(own.spread("jobs").mean()),
                    own.startedAnyJob() ? SweepText.time(own.meanWait().mean()) : "-",
                    compared ? difference : ""),
                false));
      }
    }
    rows.sort(Comparator.comparing(row -> row.cells().get(0), HostList.ORDER));
    return new TextTable(
        List.of(grouping.title(), "Setting", "Jobs", "Mean wait", "Difference"), rows);
  }

  private static String jobs(double count) {
    return String.format(Locale.ROOT, count == Math.rint(count) ? "%.0f" : "%.1f", count);
  }

  private static String signed(double number, DoubleFunction<String> text) {
    return (number < 0 ? "-" : "+") + text.apply(Math.abs(number));
  }
}
