package ctldsim.runner.report;

import ctldsim.common.error.Notice;
import ctldsim.common.format.SlurmTime;
import ctldsim.runner.report.Printer.Style;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.StoryLine;
import ctldsim.runner.scenario.play.Verdict;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Tells people what became of each scenario, as soon as it is known. */
public final class TextReport {
  private final Printer results;
  private final Printer errors;
  private final Set<String> noticesShown = new HashSet<>();

  /** Notices, and problems other than a failed expectation, go to {@code errors}. */
  public TextReport(Printer results, Printer errors) {
    this.results = results;
    this.errors = errors;
  }

  /** Prints the notices of {@code verdict} in any case. */
  public void print(Verdict verdict, boolean evenIfPassed) {
    for (Notice notice : verdict.notices()) {
      // Many scenarios may share one slurm.conf.
      if (noticesShown.add(Objects.toString(notice.location(), verdict.file()) + notice.text())) {
        Diagnostics.print(errors, notice, verdict.file());
      }
    }
    errors.flush();
    if (!evenIfPassed && verdict.outcome() == Outcome.PASSED) {
      return;
    }
    verdict.story().forEach(line -> print(results, line));
    Outcome outcome = verdict.outcome();
    results.add(styleOf(outcome), headingOf(outcome)).add(Style.PLAIN, " " + verdict.file());
    results.line(Style.FAINT, "  " + verdict.name());
    if (verdict.problem().isPresent()) {
      print(outcome, verdict.problem().get());
    }
    results.flush();
  }

  private void print(Outcome outcome, Problem problem) {
    if (outcome == Outcome.SKIPPED) {
      problem.summary().lines().forEach(line -> results.line("  " + line));
      return;
    }
    results.flush();
    Diagnostics.print(
        outcome == Outcome.FAILED ? results : errors, Diagnostics.labelOf(outcome), problem);
    errors.flush();
  }

  public void print(OutcomeCounts tally) {
    results.line(tally.failed() == 0 ? Style.GREEN : Style.RED, tally.text());
  }

  /** Prints one line of a story. */
  public static void print(Printer out, StoryLine line) {
    String clock = SlurmTime.padded(line.time()) + "  ";
    out.add(Style.FAINT, line.kind() == StoryLine.Kind.OUTPUT ? " ".repeat(clock.length()) : clock);
    switch (line.kind()) {
      case COMMAND, STEP -> out.line(Style.BOLD, line.text());
      case OUTPUT -> out.line(line.text().stripTrailing());
      case NARRATION -> out.line(Style.CYAN, "# " + line.text());
      case LOG -> out.line(Style.FAINT, "  slurmctld: " + line.text());
    }
  }

  private static String headingOf(Outcome outcome) {
    return switch (outcome) {
      case PASSED -> "PASS";
      case SKIPPED -> "SKIP";
      case FAILED -> "FAIL";
      case INVALID, UNSUPPORTED, CRASHED -> outcome.name();
    };
  }

  private static Style styleOf(Outcome outcome) {
    if (outcome == Outcome.SKIPPED) {
      return Style.YELLOW;
    }
    return outcome == Outcome.PASSED ? Style.GREEN : Style.RED;
  }
}
