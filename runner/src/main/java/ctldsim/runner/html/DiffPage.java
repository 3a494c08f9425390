package ctldsim.runner.html;

import com.google.common.collect.ImmutableList;
import ctldsim.runner.diff.Difference;
import ctldsim.runner.diff.FinalState;
import ctldsim.runner.diff.Variant;
import ctldsim.runner.report.TextTable;
import ctldsim.runner.scenario.play.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page of {@code ctldsim diff}: two timelines side by side. */
public final class DiffPage {
  private static final int MOST_ALIKE = 50;
  private static final int MOST_EVENTS = 20;

  /**
   * One of the runs. {@code parting} is what happens in it during the first second that differs.
   */
  record Side(
      String label, List<String> parting, List<Failure> failures, @Nullable Timeline timeline) {}

  record Report(
      String description,
      Premises premises,
      @Nullable Long parting,
      long end,
      List<Side> sides,
      TextTable endings) {}

  private final Recording first = new Recording();
  private final Recording second = new Recording();

  /** Begins to watch two variants that have not been played yet. */
  public void watch(Variant one, Variant other) {
    one.watch(first::watch, first::tell);
    other.watch(second::watch, second::tell);
  }

  public String html(Difference difference, List<String> overrides) {
    Optional<Difference.FirstDifference> parting =
        difference
            .parting()
            .filter(
                unused ->
                    difference.first().bounded().isPresent()
                        && difference.second().bounded().isPresent());
    List<Side> sides =
        List.of(
            side(
                difference.first(),
                first,
                parting.map(Difference.FirstDifference::first).orElse(ImmutableList.of())),
            side(
                difference.second(),
                second,
                parting.map(Difference.FirstDifference::second).orElse(ImmutableList.of())));
    return Page.DIFF.showing(
        difference.first().scenario().name()
            + ": "
            + difference.first().label()
            + " against "
            + difference.second().label(),
        new Report(
            difference.first().scenario().description(),
            premises(difference, overrides),
            parting
                .map(moment -> difference.first().start().secondsUntil(moment.time()))
                .orElse(null),
            difference.first().start().secondsUntil(difference.end()),
            sides,
            endings(difference, sides)));
  }

  private static Premises premises(Difference difference, List<String> overrides) {
    List<Variant> both = List.of(difference.first(), difference.second());
    return Premises.of(
        both.stream().map(variant -> variant.scenario().cluster().version()).toList(),
        overrides,
        both.stream().flatMap(variant -> variant.notices().stream()).toList());
  }

  private static Side side(Variant variant, Recording recording, List<String> parting) {
    List<Failure> failures = new ArrayList<>();
    variant
        .failedSteps()
        .forEach(
            failed ->
                failures.add(
                    Failure.of(
                        failed.problem(),
                        failed.step(),
                        variant.start().secondsUntil(failed.time()))));
    variant.stop().ifPresent(stop -> failures.add(Failure.of(Problem.of(stop, null))));
    List<String> events =
        new ArrayList<>(parting.subList(0, Math.min(MOST_EVENTS, parting.size())));
    if (events.size() < parting.size()) {
      events.add("and " + (parting.size() - events.size()) + " more");
    }
    return new Side(
        variant.label(),
        events,
        failures,
        variant.bounded().isPresent() ? recording.finish() : null);
  }

  /** All that differ, and then the first of those that end alike. */
  private static TextTable endings(Difference difference, List<Side> sides) {
    List<TextTable.Row> all = new ArrayList<>();
    difference.jobs().forEach(job -> all.add(row(nameOf("job " + job.name(), sides), job)));
    difference.nodes().forEach(node -> all.add(row("node " + node.name(), node)));
    List<TextTable.Row> rows = new ArrayList<>(all.stream().filter(TextTable.Row::marked).toList());
    all.stream().filter(row -> !row.marked()).limit(MOST_ALIKE).forEach(rows::add);
    if (rows.size() < all.size()) {
      rows.add(
          new TextTable.Row(
              List.of("= " + (all.size() - rows.size()) + " more", "alike", "alike"), false));
    }
    return new TextTable(
        List.of("Job or node", difference.first().label(), difference.second().label()), rows);
  }

  /** Tasks get their ids as they start, so one id can be two tasks, and then has no better name. */
  private static String nameOf(String subject, List<Side> sides) {
    List<String> names =
        sides.stream()
            .flatMap(side -> Stream.ofNullable(side.timeline()))
            .flatMap(timeline -> Stream.ofNullable(timeline.names().get(subject)))
            .distinct()
            .toList();
    return names.size() == 1 ? names.get(0) : subject;
  }

  private static TextTable.Row row(String name, Difference.FinalStates states) {
    return new TextTable.Row(
        List.of(
            (states.differ() ? "≠ " : "= ") + name,
            summary(states.first()),
            summary(states.second())),
        states.differ());
  }

  private static String summary(Optional<FinalState> state) {
    return state.map(FinalState::summary).orElse("does not exist");
  }
}
