package ctldsim.runner.html;

import ctldsim.runner.scenario.play.Problem;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Problem} on a page. It has a {@code time} if it is a step's, and is then marked there.
 */
record Failure(
    @Nullable Long time, String place, String summary, List<String> source, List<String> details) {
  static Failure of(Problem problem, @Nullable Long time) {
    return new Failure(
        time,
        Objects.toString(problem.location(), ""),
        problem.summary(),
        problem.source(),
        problem.details());
  }
}
