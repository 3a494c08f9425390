package ctldsim.runner.html;

import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.RelevantEvents;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Problem} on a page. It has a {@code time} if it is a step's, and is then marked there.
 *
 * @param subject what that step asks about, such as "job 1_3"; empty if it names nothing
 */
record Failure(
    @Nullable Long time,
    String subject,
    String place,
    String summary,
    List<String> source,
    List<String> details) {
  static Failure of(Problem problem) {
    return of(problem, null, "");
  }

  static Failure of(Problem problem, ScenarioStep step, long time) {
    return of(problem, time, RelevantEvents.subjectOf(step.action()));
  }

  private static Failure of(Problem problem, @Nullable Long time, String subject) {
    return new Failure(
        time,
        subject,
        Objects.toString(problem.location(), ""),
        problem.summary(),
        problem.source(),
        problem.details());
  }
}
