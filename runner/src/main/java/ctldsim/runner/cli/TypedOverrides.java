package ctldsim.runner.cli;

import com.google.common.collect.ImmutableList;
import ctldsim.simulation.CommandLine;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options that make a result differ from what its files alone give, for a page to state. */
final class TypedOverrides {
  private static final ImmutableList<String> NAMES =
      ImmutableList.of(
          "--slurm",
          "--set",
          "--vary",
          "--do",
          "--seed",
          "--seeds",
          "--jitter",
          "--submit-plugins",
          "--history",
          "--job",
          "--user",
          "--shard",
          "--limits",
          "--strict",
          "--speed",
          "--execute",
          "--program");

  private TypedOverrides() {}

  /** Each with its value, as a shell would take it. */
  static List<String> of(CommandSpec command) {
    List<String> typed = new ArrayList<>();
    for (String name : NAMES) {
      OptionSpec option = command.commandLine().getParseResult().matchedOption(name);
      if (option != null) {
        spellings(name, option).forEach(typed::add);
      }
    }
    return typed;
  }

  private static Stream<String> spellings(String name, OptionSpec option) {
    return option.arity().max() == 0
        ? Stream.of(name)
        : option.originalStringValues().stream()
            .map(
                value ->
                    new CommandLine(ImmutableList.of(name, value), "root", OptionalLong.empty())
                        .text());
  }
}
