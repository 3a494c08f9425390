package ctldsim.runner.scenario.play;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.runner.scenario.ExpectedText;
import ctldsim.simulation.CommandResult;
import java.util.ArrayList;
import java.util.List;

/** Shows how a command's result differs from the expected one. */
final class ResultDifferences {
  private static final int CONTEXT_LINES = 3;
  private static final int MOST_LINES = 60;

  private ResultDifferences() {}

  static List<String> between(ExpectedResult expected, CommandResult actual) {
    List<String> lines = new ArrayList<>();
    if (expected.exit() != actual.exit()) {
      lines.add("exit: expected " + expected.exit() + ", found " + actual.exit());
    }
    expected.stdout().ifPresent(text -> lines.addAll(diff("stdout", text, actual.stdout())));
    expected.stderr().ifPresent(text -> lines.addAll(diff("stderr", text, actual.stderr())));
    List<String> missing = expected.missingFromStdout(actual);
    missing.forEach(fragment -> lines.add("stdout does not contain: " + fragment));
    expected
        .missingFromStderr(actual)
        .forEach(fragment -> lines.add("stderr does not contain: " + fragment));
    if (expected.stdout().isEmpty() && (!missing.isEmpty() || expected.exit() != actual.exit())) {
      lines.addAll(stream("stdout", actual.stdout()));
    }
    if (expected.stderr().isEmpty()) {
      lines.addAll(stream("stderr", actual.stderr()));
    }
    return lines;
  }

  /** The expected text is compared with itself as fitted, so a wildcard that holds is no change. */
  private static List<String> diff(String name, ExpectedText expected, String actual) {
    if (expected.matches(actual)) {
      return List.of();
    }
    List<String> before = firstLines(expected.lines(), 2_000);
    List<String> after = firstLines(expected.fittedTo(actual).lines(), 2_000);
    List<String> lines = new ArrayList<>(List.of(name + " differs (- expected, + found):"));
    List<String> unified =
        UnifiedDiffUtils.generateUnifiedDiff(
            "", "", before, DiffUtils.diff(before, after), CONTEXT_LINES);
    for (String line : firstLines(unified.stream().skip(3).toList(), MOST_LINES)) {
      lines.add(line.startsWith("@@") ? "  ..." : line.charAt(0) + " " + line.substring(1));
    }
    if (after.isEmpty()) {
      lines.add(name + " is empty");
    } else if (stripped(before).equals(stripped(after))) {
      lines.add(
          "hint: only leading blanks differ. YAML drops them unless the block begins with |2");
    }
    return lines;
  }

  private static List<String> stream(String name, String text) {
    List<String> lines = new ArrayList<>();
    firstLines(ExpectedText.linesOf(text), MOST_LINES).forEach(line -> lines.add("  " + line));
    if (!lines.isEmpty()) {
      lines.add(0, name + " was:");
    }
    return lines;
  }

  private static List<String> firstLines(List<String> lines, int count) {
    if (lines.size() <= count) {
      return lines;
    }
    List<String> first = new ArrayList<>(lines.subList(0, count));
    first.add(" (and " + (lines.size() - count) + " more lines)");
    return first;
  }

  private static List<String> stripped(List<String> lines) {
    return lines.stream().map(String::strip).toList();
  }
}
