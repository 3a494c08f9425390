package ctldsim.runner.api;

import ctldsim.runner.scenario.play.Outcome;

/**
 * What became of a scenario.
 *
 * @param outcome passed, skipped, failed, invalid, unsupported or crashed, as in {@code --json}
 * @param message why it did not pass, as the command line shows it; empty if it did
 * @param story the steps and the controller's log, as {@code -v} shows them
 */
public record ScenarioResult(String name, String outcome, String message, String story) {
  /** Whether every step held. */
  public boolean passed() {
    return outcome.equals(Outcome.PASSED.word());
  }
}
