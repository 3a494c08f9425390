package ctldsim.runner.cli;

import ctldsim.simulation.Overrides;
import picocli.CommandLine.Option;

/** The options of every subcommand that plays stories, which unlike replays have limits. */
final class StoryOptions extends ClusterOptions {
  @Option(
      names = "--limits",
      paramLabel = "N",
      description = "Let a story go N times as far as its usual limits on jobs, events and work.")
  private int limits = 1;

  @Override
  Overrides overrides() {
    return super.overrides().withLimits(limits);
  }
}
