package ctldsim.runner.scenario.play;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.simulation.CommandResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A step's expectation does not hold. */
public final class StepFailure extends RuntimeException {
  private final ImmutableList<String> details;
  private final @Nullable CommandResult result;

  StepFailure(String summary, List<String> details, @Nullable CommandResult result) {
    super(summary, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.details = ImmutableList.copyOf(details);
    this.result = result;
  }

  /** What the command gave, if writing that into the step would make it hold. */
  Optional<CommandResult> result() {
    return Optional.ofNullable(result);
  }

  /** The failure of a step that stands in no file. */
  public Problem unplaced() {
    return new Problem(null, List.of(), requireNonNull(getMessage()), details);
  }

  /** The failure as a report shows it. */
  public Problem of(ScenarioStep step) {
    List<String> lines = new ArrayList<>(details);
    // "#" directly before a word is text far more often than it is a comment.
    Pattern cutShort =
        Pattern.compile("^[ -]*(?:run|await|expect|stdout|stderr|contains): [^'\"|>{\\[].* #\\S");
    if (step.lines().stream().anyMatch(line -> cutShort.matcher(line).find())) {
      lines.add(
          "hint: YAML takes \" #\" for the start of a comment. Put quotes around the whole value");
    }
    return new Problem(step.location(), step.lines(), requireNonNull(getMessage()), lines);
  }
}
