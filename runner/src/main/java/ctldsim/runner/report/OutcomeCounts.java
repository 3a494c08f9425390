package ctldsim.runner.report;

import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Verdict;
import java.util.List;

/** How many scenarios ended how, and the exit status of them all: the highest. */
public record OutcomeCounts(int passed, int failed, int skipped, int exitStatus) {
  public static OutcomeCounts of(List<Verdict> verdicts) {
    int failed = 0;
    int skipped = 0;
    int exitStatus = 0;
    for (Verdict verdict : verdicts) {
      failed += verdict.outcome().countsAsFailed() ? 1 : 0;
      skipped += verdict.outcome() == Outcome.SKIPPED ? 1 : 0;
      exitStatus = Math.max(exitStatus, verdict.outcome().exitStatus());
    }
    return new OutcomeCounts(verdicts.size() - failed - skipped, failed, skipped, exitStatus);
  }

  public String text() {
    return passed
        + " passed, "
        + failed
        + " failed"
        + (skipped == 0 ? "" : ", " + skipped + " skipped");
  }
}
