package ctldsim.runner.scenario.play;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.runner.scenario.ExpectedText;
import ctldsim.simulation.CommandResult;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What the clock alone can change in a command's output, between two events of one day. In a report
 * such as squeue's that is only the times and durations, never a line or a state.
 */
final class ClockEffects {
  private static final ImmutableSet<String> REPORTS =
      ImmutableSet.of("squeue", "sinfo", "sacct", "sprio");

  /** An argument by which the clock may choose or order the lines, such as --running-over. */
  private static final Pattern TIMED_SELECTION =
      Pattern.compile("-[a-zA-Z]*[SE].*|--(?:so|start.|end|ru).*|.*(?i:now).*");

  /** All that a time is written with, when it is padded, cut short, unknown or overdue too. */
  private static final CharMatcher TIME_CHARACTERS =
      CharMatcher.anyOf("0123456789:-T" + " +" + "Unknown" + "N/A" + "INVALID").precomputed();

  /** A time that may stand still now and move later, as an expected start does. */
  private static final Pattern TIME = Pattern.compile("\\d:\\d\\d|\\d{9}|Unknown|N/A");

  private ClockEffects() {}

  /**
   * Whether the condition, which does not hold with {@code seen}, may hold before the next event.
   *
   * @param standsStill whether a second without an event has just left the result as it was
   */
  static boolean mayFulfil(Condition.OfCommand condition, CommandResult seen, boolean standsStill) {
    if (!isReport(condition.command().words())) {
      return true;
    }
    if (standsStill && !TIME.matcher(seen.stdout()).find()) {
      return false;
    }
    ExpectedResult expected = condition.result();
    return expected.exit() == seen.exit()
        && matchesButForTimes(expected.stdout(), seen.stdout())
        && expected.fragments().stream()
            .allMatch(
                fragment -> ExpectedText.occursIn(timeless(fragment), timeless(seen.stdout())));
  }

  private static boolean isReport(List<String> words) {
    boolean onlyReads =
        REPORTS.contains(words.get(0))
            || (words.get(0).equals("scontrol") && words.contains("show"));
    return onlyReads && words.stream().noneMatch(word -> TIMED_SELECTION.matcher(word).matches());
  }

  private static boolean matchesButForTimes(Optional<ExpectedText> expected, String actual) {
    // The bar keeps a line that held only a time from counting as an empty line at the end.
    String lines =
        ExpectedText.linesOf(actual).stream()
            .map(line -> "|" + timeless(line))
            .collect(joining("\n"));
    return expected.isEmpty()
        || expected.get().mapLines(line -> "|" + timeless(line)).matches(lines);
  }

  private static String timeless(String text) {
    return TIME_CHARACTERS.removeFrom(text);
  }
}
