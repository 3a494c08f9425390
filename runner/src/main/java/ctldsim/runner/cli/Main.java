package ctldsim.runner.cli;

import com.google.common.base.Splitter;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Spelling;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point, which turns every way of ending into its exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Looking for Groovy would open every jar.
    System.setProperty("picocli.disable.closures", "true");
    // No option has such a type, and loading their converters would slow every start.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.exit(run(Terminal.ofProcess(), arguments));
  }

  /** Runs one command line, and gives its exit status. */
  public static int run(Terminal terminal, String... arguments) {
    try {
      return commandLine(terminal, arguments).execute(arguments);
    } catch (RuntimeException | Error failure) {
      return report(terminal, failure);
    } finally {
      terminal.flush();
    }
  }

  private static Map<String, Supplier<Object>> subcommands(Terminal terminal) {
    Map<String, Supplier<Object>> table = new LinkedHashMap<>();
    table.put("run", () -> new RunCommand(terminal));
    table.put("check", () -> new CheckCommand(terminal));
    table.put("replay", () -> new ReplayCommand(terminal));
    table.put("sweep", () -> new SweepCommand(terminal));
    table.put("snapshot-script", () -> new SnapshotScriptCommand(terminal));
    table.put("forecast", () -> new ForecastCommand(terminal));
    table.put("diff", () -> new DiffCommand(terminal));
    table.put("shell", () -> new ShellCommand(terminal));
    table.put("live", () -> new LiveCommand(terminal));
    table.put(
        "completion",
        () -> new CompletionCommand(terminal, () -> commandLine(terminal, new String[0])));
    table.put("explore", () -> new ExploreCommand(terminal));
    table.put("schema", () -> new SchemaCommand(terminal));
    return table;
  }

  private static CommandLine commandLine(Terminal terminal, String[] arguments) {
    CommandLine root = new CommandLine(rootSpec());
    Map<String, Supplier<Object>> table = subcommands(terminal);
    // Reading a subcommand's annotations takes time, so only the one that is named is read.
    boolean named = arguments.length > 0 && table.containsKey(arguments[0]);
    table.forEach(
        (name, subcommand) -> {
          if (!named || name.equals(arguments[0])) {
            CommandLine added = new CommandLine(subcommand.get());
            added.getCommandSpec().addOption(helpOption());
            root.addSubcommand(name, added);
          }
        });
    return root.setOut(terminal.out().raw())
        .setErr(terminal.err().raw())
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(terminal.out().isColoured() ? Ansi.ON : Ansi.OFF))
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setExecutionStrategy(parsed -> execute(terminal, parsed))
        .setParameterExceptionHandler((failure, unused) -> report(terminal, usageError(failure)))
        .setExecutionExceptionHandler((failure, command, parsed) -> report(terminal, failure));
  }

  /** Runs the command, which has not succeeded unless its results reached stdout. */
  private static int execute(Terminal terminal, CommandLine.ParseResult parsed) {
    int status = new CommandLine.RunLast().execute(parsed);
    return terminal
        .out()
        .failure()
        .map(cause -> new InputException("stdout cannot be written: " + cause))
        .map(failure -> Math.max(status, report(terminal, failure)))
        .orElse(status);
  }

  private static CommandSpec rootSpec() {
    CommandSpec root = CommandSpec.create().name("ctldsim").addOption(helpOption());
    root.addOption(
        CommandLine.Model.OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    root.versionProvider(
        () ->
            new String[] {
              "ctldsim "
                  + Objects.toString(
                      Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            });
    root.usageMessage()
        .description("A discrete-event simulator of Slurm's controller.")
        .footer("%nExample:%n  ctldsim run -v scenarios/examples/late-binding.yaml");
    return root;
  }

  private static CommandLine.Model.OptionSpec helpOption() {
    return CommandLine.Model.OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }

  private static InputException usageError(ParameterException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    String hint = null;
    if (failure instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      String word = Splitter.on('=').splitToList(unmatched.getUnmatched().get(0)).get(0);
      hint =
          Spelling.didYouMean(
              word,
              word.startsWith("-")
                  ? command.optionsMap().keySet()
                  : command.subcommands().keySet());
    }
    return new InputException(
        null,
        String.valueOf(failure.getMessage()),
        hint != null ? hint : "see " + command.qualifiedName() + " --help");
  }

  private static int report(Terminal terminal, Throwable failure) {
    Outcome outcome = Outcome.of(failure);
    terminal.out().flush();
    Diagnostics.print(terminal.err(), Diagnostics.labelOf(outcome), Problem.of(failure, null));
    return outcome.exitStatus();
  }
}
