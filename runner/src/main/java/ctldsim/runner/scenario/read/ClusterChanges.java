package ctldsim.runner.scenario.read;

import ctldsim.commands.getopt.Keyword;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.simulation.ClusterSetup;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the steps that change a cluster from those that only look, wait or handle jobs. */
final class ClusterChanges {
  private static final Keyword OF_SACCTMGR =
      new Keyword("add|cre[ate]|m[odify]|u[pdate]|del[ete]|rem[ove]|lo[ad]");
  private static final Keyword OF_SCONTROL =
      new Keyword("cr[eate]|del[ete]|u[pdate]|reb[oot]|pow[er]");
  private static final Pattern NAMES_A_JOB = Pattern.compile("(?i)(job|step)\\w*=");

  private ClusterChanges() {}

  /** The first of {@code steps} that would. A step that cannot be read is left to {@code run}. */
  static Optional<SourceLocation> firstAmong(List<YamlNode> steps, SourceText source) {
    for (YamlNode step : steps) {
      try {
        if (changes(StepFormat.read(step, source).action())) {
          return Optional.of(step.location());
        }
      } catch (InputException unreadable) {
        return Optional.empty();
      }
    }
    return Optional.empty();
  }

  private static boolean changes(Action action) {
    return action instanceof Action.Run run
        ? changes(run.command().words())
        : action instanceof Action.SwitchMachines
            || (action instanceof Action.Write write && ClusterSetup.isConfiguration(write.name()));
  }

  private static boolean changes(List<String> words) {
    List<String> operands = words.stream().filter(word -> !word.startsWith("-")).toList();
    if (operands.size() < 2) {
      return false;
    }
    return switch (operands.get(0)) {
      case "sacctmgr" -> OF_SACCTMGR.matches(operands.get(1));
      case "scontrol" ->
          OF_SCONTROL.matches(operands.get(1))
              && operands.stream().noneMatch(word -> NAMES_A_JOB.matcher(word).lookingAt());
      default -> false;
    };
  }
}
