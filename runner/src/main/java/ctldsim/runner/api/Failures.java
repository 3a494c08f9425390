package ctldsim.runner.api;

import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.scenario.play.Problem;
import java.util.function.Supplier;

/** Turns the simulator's own failures into the exceptions that the API promises. */
final class Failures {
  private Failures() {}

  static <T> T translating(Supplier<T> action) {
    try {
      return action.get();
    } catch (InputException problem) {
      throw new IllegalArgumentException(
          Diagnostics.text("error", Problem.of(problem, null)), problem);
    } catch (NotModelledException problem) {
      throw new UnsupportedOperationException(problem.getMessage(), problem);
    }
  }
}
