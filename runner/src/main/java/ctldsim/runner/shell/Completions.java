package ctldsim.runner.shell;

import com.google.common.collect.Lists;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.Support;
import ctldsim.commands.table.Commands;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.process.User;
import ctldsim.common.version.SlurmVersion;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.step.ListSteps;
import ctldsim.simulation.Simulation;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that may come next on a line. */
final class Completions {
  private static final Pattern LONG_OPTION = Pattern.compile("--[a-z][\\w-]*");
  private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w*");
  private static final Pattern NODE_KEY = Pattern.compile("(?i)(NodeName|--nodelist|--exclude)=");

  private Completions() {}

  /** The candidates for the word that is {@code begun}, after the words {@code before} it. */
  static List<String> after(List<String> before, String begun, Simulation simulation) {
    if (before.isEmpty()) {
      return Verb.firstWords();
    }
    Matcher nodeKey = NODE_KEY.matcher(begun);
    if (nodeKey.lookingAt()) {
      return Lists.transform(nodes(simulation), node -> nodeKey.group() + node);
    }
    String command = before.get(0);
    if (begun.startsWith("-") && Commands.names().contains(command)) {
      return namesIn(Commands.manual(command).stream(), LONG_OPTION);
    }
    return switch (String.join(" ", before)) {
      case "help" -> Verb.firstWords();
      case "why" -> List.of("job", "node", "step");
      case "why job",
          "scancel",
          "scontrol show job",
          "scontrol hold",
          "scontrol release",
          "scontrol requeue" ->
          simulation.why().jobs().stream().map(job -> Long.toString(job.id())).toList();
      case "why step" ->
          simulation.slurmctld().stream()
              .flatMap(up -> up.handle(User.ROOT, new ListSteps(JobQuery.ALL)).stream())
              .map(view -> view.step().fullId())
              .toList();
      case "why node", "hang", "continue", "scontrol show node" -> nodes(simulation);
      case "stop", "start", "restart" ->
          Stream.concat(Stream.of("controller"), nodes(simulation).stream()).toList();
      case "scontrol" ->
          namesIn(
              Commands.manual(command).stream().filter(table -> table.title().equals(command)),
              NAME);
      case "scontrol show" ->
          List.of("job", "step", "node", "partition", "reservation", "licenses", "config");
      case "scontrol update" ->
          List.of("JobId=", "NodeName=", "PartitionName=", "ReservationName=");
      case "slurm" -> Arrays.stream(SlurmVersion.values()).map(SlurmVersion::label).toList();
      case "set" -> Arrays.stream(ConfKey.values()).map(key -> key.spelling() + "=").toList();
      default -> List.of();
    };
  }

  private static List<String> nodes(Simulation simulation) {
    return simulation.machines().names();
  }

  private static List<String> namesIn(Stream<ManualTable> tables, Pattern form) {
    return tables
        .flatMap(table -> table.rows().stream())
        .filter(row -> row.support() == Support.MODELLED)
        .flatMap(row -> form.matcher(row.name()).results())
        .map(name -> name.group())
        .distinct()
        .toList();
  }
}
