package ctldsim.runner.api;

import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.TextReport;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.play.Verdict;
import ctldsim.runner.scenario.read.ClusterOverrides;
import ctldsim.runner.scenario.read.ScenarioReader;
import java.nio.file.Path;
import java.util.List;

/** A scenario that has been read. It may be run any number of times, from any thread. */
public final class ScenarioFile {
  private final Scenario scenario;

  private ScenarioFile(Scenario scenario) {
    this.scenario = scenario;
  }

  /** Reads a scenario, or throws an {@link IllegalArgumentException} that says what is wrong. */
  public static ScenarioFile load(Path file) {
    return load(file, Settings.DEFAULT);
  }

  /** Reads a scenario, to be run under {@code settings}. */
  public static ScenarioFile load(Path file, Settings settings) {
    return new ScenarioFile(
        Failures.translating(
            () ->
                ClusterOverrides.apply(
                    new ScenarioReader(settings.hostFiles).read(file), settings.overrides)));
  }

  public String name() {
    return scenario.name();
  }

  public List<String> tags() {
    return scenario.tags();
  }

  /** Plays it on a cluster of its own. Whatever goes wrong is in the result. */
  public ScenarioResult run() {
    Verdict verdict = new ScenarioRun(scenario).tellingStory().play();
    String label = Diagnostics.labelOf(verdict.outcome());
    return new ScenarioResult(
        verdict.name(),
        verdict.outcome().word(),
        verdict.problem().map(problem -> Diagnostics.text(label, problem)).orElse(""),
        Printer.capture(out -> verdict.story().forEach(line -> TextReport.print(out, line))));
  }
}
