package ctldsim.runner.explore;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.format.Durations;
import ctldsim.common.process.User;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.simulation.CommandLine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One step of a story, both as it is played and as a scenario file has it. */
record StoryStep(Action action, ImmutableMap<String, Object> keys) {
  private static final ExpectedResult SUCCESS =
      new ExpectedResult(0, Optional.empty(), Optional.empty(), ImmutableList.of());

  /** A command. In a file it must succeed, unless it is in the {@code background}. */
  static StoryStep run(List<String> words, String user, boolean background) {
    CommandLine command = new CommandLine(ImmutableList.copyOf(words), user, OptionalLong.empty());
    StoryStep line =
        new StoryStep(
            new Action.Run(command, SUCCESS, /* background= */ true),
            ImmutableMap.of("run", command.text()));
    line = user.equals(User.ROOT.name()) ? line : line.with("user", user);
    return background ? line.unchecked() : line;
  }

  /** An administrator's command, which Slurm may well refuse. */
  static StoryStep order(String... words) {
    return run(List.of(words), User.ROOT.name(), /* background= */ true);
  }

  static StoryStep advance(long seconds) {
    return new StoryStep(
        new Action.Advance(seconds), ImmutableMap.of("advance", Durations.format(seconds)));
  }

  static StoryStep machine(Action.Switch change, String node) {
    return new StoryStep(
        new Action.SwitchMachines(change, node),
        ImmutableMap.of(Ascii.toLowerCase(change.name()), node));
  }

  static StoryStep controller(Action.Switch change, boolean clean) {
    StoryStep line =
        new StoryStep(
            new Action.SwitchController(change, clean),
            ImmutableMap.of(Ascii.toLowerCase(change.name()), "controller"));
    return clean ? line.with("clean", true) : line;
  }

  static StoryStep delay(String node, long seconds) {
    return new StoryStep(
        new Action.Delay(node, seconds),
        ImmutableMap.of("delay", node, "for", Durations.format(seconds)));
  }

  static StoryStep repeat(String node, long seconds, long lag) {
    return new StoryStep(
        new Action.Repeat(node, seconds, lag),
        ImmutableMap.of(
            "repeat", node, "for", Durations.format(seconds), "lag", Durations.format(lag)));
  }

  /** The same step, with no demand on a command's result. */
  StoryStep unchecked() {
    return action instanceof Action.Run ? with("background", true) : this;
  }

  private StoryStep with(String key, Object value) {
    return new StoryStep(
        action,
        ImmutableMap.<String, Object>builder().putAll(keys).put(key, value).buildKeepingLast());
  }
}
