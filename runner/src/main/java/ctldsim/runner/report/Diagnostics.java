package ctldsim.runner.report;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.report.Printer.Style;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import java.util.List;
import java.util.Objects;

/** Prints problems and notices, each with its file, its line and its cause. */
public final class Diagnostics {
  private static final int MOST_SOURCE_LINES = 12;
  private static final int WIDEST_SOURCE_LINE = 240;

  private Diagnostics() {}

  /** Prints a problem, which {@code label} classes, as "error" does. */
  public static void print(Printer out, String label, Problem problem) {
    SourceLocation location = problem.location();
    List<String> summary = problem.summary().lines().toList();
    out.add(Style.BOLD, location == null ? "ctldsim: " : location + ": ")
        .add(Style.RED, label + ": ")
        .line(summary.isEmpty() ? "" : summary.get(0));
    summary.stream().skip(1).forEach(line -> out.line("  " + line));
    int number = location == null ? 0 : location.line();
    for (String line : Iterables.limit(problem.source(), MOST_SOURCE_LINES)) {
      out.add(Style.FAINT, Strings.padStart(number++ + " | ", 8, ' '))
          .line(Ascii.truncate(line, WIDEST_SOURCE_LINE, "..."));
    }
    for (String line : problem.details()) {
      out.line(styleOf(line), ("  " + line).stripTrailing());
    }
  }

  /** The same as text, without a last line break. */
  public static String text(String label, Problem problem) {
    return Printer.capture(out -> print(out, label, problem)).stripTrailing();
  }

  public static String labelOf(Outcome outcome) {
    return switch (outcome) {
      case INVALID -> "error";
      case CRASHED -> "internal error";
      case PASSED, SKIPPED, FAILED, UNSUPPORTED -> outcome.word();
    };
  }

  private static Style styleOf(String detail) {
    if (detail.startsWith("- ")) {
      return Style.RED;
    }
    if (detail.startsWith("+ ")) {
      return Style.GREEN;
    }
    return detail.startsWith("hint: ") ? Style.CYAN : Style.PLAIN;
  }

  /** Prints a notice, under the name of {@code file} if it has no place of its own. */
  public static void print(Printer out, Notice notice, String file) {
    out.add(Style.BOLD, Objects.toString(notice.location(), file) + ": ")
        .add(Style.YELLOW, Ascii.toLowerCase(notice.level().name()) + ": ")
        .line(notice.text());
  }
}
