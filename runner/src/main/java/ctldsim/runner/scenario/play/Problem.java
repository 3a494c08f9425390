package ctldsim.runner.scenario.play;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.SourceLocation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a scenario or a command did not succeed.
 *
 * @param source the lines at fault, from {@code location} on
 * @param details lines that follow the summary; those of a diff begin with - or +
 */
public record Problem(
    @Nullable SourceLocation location, List<String> source, String summary, List<String> details) {

  /** The problem that {@code failure} means, placed at {@code fallback} if it knows no place. */
  public static Problem of(Throwable failure, @Nullable SourceLocation fallback) {
    if (failure instanceof InputException input) {
      return at(
          input.location().orElse(fallback),
          input.problem(),
          input.hint().stream().map(hint -> "hint: " + hint).toList());
    }
    if (failure instanceof NotModelledException) {
      return at(fallback, String.valueOf(failure.getMessage()), List.of());
    }
    return at(
        fallback,
        "this is a bug in ctldsim; please report it with this file",
        Throwables.getStackTraceAsString(failure).lines().limit(40).toList());
  }

  static Problem at(@Nullable SourceLocation location, String summary, List<String> details) {
    boolean shown = location != null && !location.text().isEmpty();
    return new Problem(
        location, shown ? List.of(requireNonNull(location).text()) : List.of(), summary, details);
  }
}
