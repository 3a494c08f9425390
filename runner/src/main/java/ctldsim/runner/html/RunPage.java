package ctldsim.runner.html;

import com.google.common.collect.Lists;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.report.OutcomeCounts;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.play.Verdict;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The page of {@code ctldsim run}: a timeline for each scenario. */
public final class RunPage {
  record Played(
      String file,
      String name,
      String outcome,
      boolean failed,
      List<Failure> failures,
      @Nullable Timeline timeline) {}

  record Report(String tally, List<Played> scenarios) {}

  private final IdentityHashMap<Verdict, Timeline> timelines = new IdentityHashMap<>();

  /** Plays a scenario, and keeps its timeline for the page. */
  public Verdict play(ScenarioRun run) {
    Recording recording = new Recording();
    Verdict verdict = run.preparing(recording::watch).narrating(recording::tell).play();
    keep(verdict, recording);
    return verdict;
  }

  void keep(Verdict verdict, Recording recording) {
    // After a crash nothing more can safely be asked of the cluster.
    Timeline timeline = verdict.outcome() == Outcome.CRASHED ? null : recording.finish();
    if (timeline != null) {
      timelines.put(verdict, timeline);
    }
  }

  /** The page. Among the {@code verdicts} may be those on files that could not be played. */
  public String html(List<Verdict> verdicts) {
    String title = verdicts.size() == 1 ? verdicts.get(0).file() : verdicts.size() + " scenarios";
    return Page.RUN.showing(
        title,
        new Report(OutcomeCounts.of(verdicts).text(), Lists.transform(verdicts, this::played)));
  }

  private Played played(Verdict verdict) {
    Timeline timeline = timelines.get(verdict);
    List<Failure> failures =
        verdict.problem().stream()
            .map(problem -> Failure.of(problem, timeOf(problem, timeline)))
            .toList();
    return new Played(
        verdict.file(),
        verdict.name(),
        verdict.outcome().word(),
        verdict.outcome().countsAsFailed(),
        failures,
        timeline);
  }

  /** A story ends at the step that fails. A problem of the file as a whole has no time. */
  private static @Nullable Long timeOf(Problem problem, @Nullable Timeline timeline) {
    SourceLocation place = problem.location();
    return timeline != null && place != null && place.line() > 0 ? timeline.end() : null;
  }
}
