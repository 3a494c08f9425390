package ctldsim.runner.html;

import com.google.common.collect.Lists;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.report.OutcomeCounts;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.play.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The page of {@code ctldsim run}: a timeline for each scenario. */
public final class RunPage {
  record Played(
      String file,
      String name,
      String description,
      String outcome,
      boolean failed,
      Premises premises,
      List<Failure> failures,
      @Nullable Timeline timeline) {
    Played(
        Verdict verdict,
        String description,
        Premises premises,
        Optional<Failure> failure,
        @Nullable Timeline timeline) {
      this(
          verdict.file(),
          verdict.name(),
          description,
          verdict.outcome().word(),
          verdict.outcome().countsAsFailed(),
          premises,
          failure.stream().toList(),
          timeline);
    }
  }

  record Report(String tally, List<Played> scenarios) {}

  private record Kept(Scenario scenario, @Nullable Timeline timeline) {}

  /** By file, since {@code --strict} puts a verdict of its own in the place of the one played. */
  private final Map<String, Kept> kept = new HashMap<>();

  /** Plays a scenario, and keeps its timeline for the page. */
  public Verdict play(ScenarioRun run) {
    Recording recording = new Recording();
    Verdict verdict = run.preparing(recording::watch).narrating(recording::tell).play();
    kept.put(verdict.file(), new Kept(run.scenario(), timelineOf(recording, verdict)));
    return verdict;
  }

  /** After a crash nothing more can safely be asked of the cluster. */
  static @Nullable Timeline timelineOf(Recording recording, Verdict verdict) {
    return verdict.outcome() == Outcome.CRASHED ? null : recording.finish();
  }

  /** The page. Among the {@code verdicts} may be those on files that could not be played. */
  public String html(List<Verdict> verdicts, List<String> overrides) {
    return showing(verdicts, Lists.transform(verdicts, verdict -> played(verdict, overrides)));
  }

  static String showing(List<Verdict> verdicts, List<Played> played) {
    String title = verdicts.size() == 1 ? verdicts.get(0).file() : verdicts.size() + " scenarios";
    return Page.RUN.showing(title, new Report(OutcomeCounts.of(verdicts).text(), played));
  }

  private Played played(Verdict verdict, List<String> overrides) {
    Kept run = kept.get(verdict.file());
    if (run == null) {
      return new Played(
          verdict,
          "",
          Premises.of(List.of(), overrides, verdict.notices()),
          verdict.problem().map(Failure::of),
          null);
    }
    return new Played(
        verdict,
        run.scenario().description(),
        Premises.of(List.of(run.scenario().cluster().version()), overrides, verdict.notices()),
        verdict.problem().map(problem -> failureOf(problem, run)),
        run.timeline());
  }

  /** A story ends at the step that fails. A problem of the file as a whole has no time. */
  private static Failure failureOf(Problem problem, Kept run) {
    Timeline timeline = run.timeline();
    SourceLocation place = problem.location();
    Optional<ScenarioStep> failed =
        run.scenario().steps().stream()
            .filter(step -> place != null && isAt(step, place))
            .findFirst();
    return timeline == null || failed.isEmpty()
        ? Failure.of(problem)
        : Failure.of(problem, failed.get(), timeline.end());
  }

  private static boolean isAt(ScenarioStep step, SourceLocation place) {
    int lineWithin = place.line() - step.location().line();
    return place.file().equals(step.location().file())
        && lineWithin >= 0
        && lineWithin < Math.max(1, step.lines().size());
  }
}
