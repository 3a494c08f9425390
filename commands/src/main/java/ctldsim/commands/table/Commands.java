package ctldsim.commands.table;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.commands.Cluster;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Spelling;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.Output;
import ctldsim.common.process.Programs;
import ctldsim.common.process.RunningProcess;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Starts commands by name, for a scenario's steps and for job scripts. */
public final class Commands implements Programs {
  private static final ImmutableMap<String, Supplier<Command>> TABLE = CommandTable.entries();

  private static final ImmutableSet<String> NOT_MODELLED =
      ImmutableSet.of(
          "sattach",
          "sbcast",
          "scrontab",
          "scrun",
          "slurmctld",
          "slurmd",
          "slurmdbd",
          "slurmrestd",
          "sreport",
          "sstat",
          "strigger",
          "sview",
          "swait");

  private static final ImmutableSet<String> NOT_SLURMS = ImmutableSet.of("cat", "why");

  private final Cluster cluster;
  private final Map<String, Command> built = new HashMap<>();

  public Commands(Cluster cluster) {
    this.cluster = cluster;
  }

  public static ImmutableSet<String> names() {
    return TABLE.keySet();
  }

  /** The commands that Slurm has and the simulator does not. */
  public static ImmutableSet<String> namesNotModelled() {
    return NOT_MODELLED;
  }

  /** Whether there is such a command, modelled or not. */
  public static boolean isKnown(String name) {
    return TABLE.containsKey(CommandRun.baseName(name))
        || NOT_MODELLED.contains(CommandRun.baseName(name));
  }

  public static List<ManualTable> manual(String name) {
    return build(name).manual();
  }

  @Override
  public boolean offers(String name) {
    return TABLE.containsKey(CommandRun.baseName(name));
  }

  @Override
  public RunningProcess start(Invocation invocation, Consumer<ExitStatus> onExit) {
    CommandRun run = new CommandRun(cluster, invocation, onExit);
    run.post(() -> begin(built.computeIfAbsent(run.name(), Commands::build), run));
    return run;
  }

  public static Command build(String name) {
    Supplier<Command> maker = TABLE.get(name);
    if (NOT_MODELLED.contains(name)) {
      throw new NotModelledException(name);
    } else if (maker == null) {
      throw new InputException(null, "unknown command " + name, Spelling.didYouMean(name, names()));
    }
    return maker.get();
  }

  /** Every command answers a first argument that asks for its help or its version alike. */
  private void begin(Command command, CommandRun run) {
    switch (run.arguments().isEmpty() ? "" : run.arguments().get(0)) {
      case "--usage" -> {
        CommandTable.usage(run.name()).ifPresent(run.stdout()::line);
        printHelp(run.name(), run.stdout());
        run.exit(0);
      }
      case "--help" -> {
        printHelp(run.name(), run.stdout());
        run.exit(0);
      }
      case "--version", "-V" -> {
        run.stdout().line("slurm " + cluster.version().release());
        run.exit(0);
      }
      default -> {
        requireConfiguration(run);
        command.start(run);
      }
    }
  }

  /** Each of Slurm's commands parses slurm.conf before it does anything. */
  private void requireConfiguration(CommandRun run) {
    if (!cluster.syntaxErrors().isEmpty() && !NOT_SLURMS.contains(run.name())) {
      cluster.syntaxErrors().forEach(run::error);
      throw CommandFailure.plain(1, run.name() + ": fatal: Unable to process configuration file");
    }
  }

  /** Prints what {@code --help} does. */
  public static void printHelp(String name, Output out) {
    ManualTable.printModelled(manual(name), out);
    out.line("Example:");
    out.line("  " + CommandTable.example(name));
  }
}
