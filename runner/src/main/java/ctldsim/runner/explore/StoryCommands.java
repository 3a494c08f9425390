package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.User;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.simulation.CommandLine;
import java.util.List;
import java.util.OptionalLong;

/** The steps of a story that run a command. */
final class StoryCommands {
  private StoryCommands() {}

  /** A command. In a finding's file it must succeed, unless it is in the {@code background}. */
  static Action run(List<String> words, String user, boolean background) {
    CommandLine command = new CommandLine(ImmutableList.copyOf(words), user, OptionalLong.empty());
    return new Action.Run(command, ExpectedResult.SUCCESS, background);
  }

  /** An administrator's command, which Slurm may well refuse. */
  static Action asRoot(String... words) {
    return run(List.of(words), User.ROOT.name(), /* background= */ true);
  }

  /** The same step, with no demand on a command's result. */
  static Action unchecked(Action step) {
    return step instanceof Action.Run run
        ? new Action.Run(run.command(), ExpectedResult.SUCCESS, /* background= */ true)
        : step;
  }
}
