package ctldsim.runner.live;

import static java.util.Objects.requireNonNull;

import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.Printer;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.Verdict;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a live cluster says on its own stderr. */
final class Complaints {
  private final Printer err;
  private final Set<Notice> notices = new LinkedHashSet<>();
  private final Set<String> missingFeatures = new LinkedHashSet<>();
  private @Nullable Throwable breakdown;

  Complaints(Printer err) {
    this.err = err;
  }

  synchronized void notice(Notice notice) {
    if (notices.add(notice)) {
      Diagnostics.print(err, notice, "ctldsim");
      err.flush();
    }
  }

  synchronized void missingFeature(NotModelledException missing) {
    missingFeatures.add(requireNonNull(missing.getMessage()));
  }

  synchronized void brokeDown(Throwable failure) {
    breakdown = failure;
    Diagnostics.print(err, Diagnostics.labelOf(Outcome.of(failure)), Problem.of(failure, null));
    notice(Notice.note("the cluster has stopped, and every command will fail"));
  }

  /** Lists what was not modelled once more, since programs swallow their commands' stderr. */
  synchronized void sumUp() {
    missingFeatures.forEach(text -> notice(Notice.warning(null, text)));
  }

  /** How the cluster itself has fared. */
  synchronized Verdict verdict(String file) {
    return new Verdict(
        file,
        Transcript.NAME,
        breakdown == null ? Outcome.PASSED : Outcome.of(breakdown),
        Optional.ofNullable(breakdown).map(failure -> Problem.of(failure, null)),
        List.copyOf(notices),
        List.of());
  }
}
