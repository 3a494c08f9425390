package ctldsim.runner.report;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The document of {@code ctldsim run --json}. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(List<Verdict> verdicts) {
    OutcomeCounts tally = OutcomeCounts.of(verdicts);
    return JsonText.of(
        ImmutableMap.of(
            "passed", tally.passed(),
            "failed", tally.failed(),
            "skipped", tally.skipped(),
            "scenarios", Lists.transform(verdicts, JsonReport::entry)));
  }

  private static Map<String, Object> entry(Verdict verdict) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("file", verdict.file());
    entry.put("name", verdict.name());
    entry.put("outcome", verdict.outcome().word());
    if (verdict.problem().isPresent()) {
      Problem problem = verdict.problem().get();
      SourceLocation location = problem.location();
      if (location != null && !location.file().equals(verdict.file())) {
        entry.put("source", location.file());
      }
      if (location != null && location.line() > 0) {
        entry.put("line", location.line());
      }
      entry.put(
          "message",
          String.join("\n", Iterables.concat(List.of(problem.summary()), problem.details())));
    }
    return entry;
  }
}
