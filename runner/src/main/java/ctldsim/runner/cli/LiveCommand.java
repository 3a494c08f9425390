package ctldsim.runner.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import ctldsim.common.error.InputException;
import ctldsim.runner.html.LivePage;
import ctldsim.runner.html.Premises;
import ctldsim.runner.live.LiveCluster;
import ctldsim.runner.live.LiveSession;
import ctldsim.runner.live.LiveSettings;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.play.Verdict;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.ClusterSetup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ctldsim live}. */
@Command(
    description = "Put Slurm's commands on PATH, and run a real program against the simulator.",
    customSynopsis = "ctldsim live [CLUSTER] [OPTIONS] [-- COMMAND...]",
    sortOptions = false,
    footer = "%nExample:%n  ctldsim live conf/minimal --execute -- srun echo hello")
final class LiveCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "CLUSTER -- COMMAND",
      hideParamSyntax = true,
      description =
          "A slurm.conf, its folder, or a scenario without its steps; by default the example "
              + ShellCommand.EXAMPLE
              + ". The command is by default your shell.")
  private List<String> operands = new ArrayList<>();

  @Option(
      names = "--speed",
      paramLabel = "N",
      description =
          "Simulated seconds for each real second; 1 by default. With 0, time moves only for"
              + " ctldsim-step and for a command that blocks.")
  private double speed = 1;

  @Option(names = "--execute", description = "Really run batch scripts and tasks, on this machine.")
  private boolean execute;

  @Option(
      names = "--program",
      paramLabel = "KEY=PATH",
      description =
          "Really run this program for ResumeProgram, Prolog or the like. May be repeated.")
  private List<String> programs = new ArrayList<>();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "At the end, write what happened as a scenario.")
  private @Nullable Path save;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "At the end, write a page with a timeline.")
  private @Nullable Path html;

  @Mixin private StoryOptions options = new StoryOptions();
  @Spec private @Nullable CommandSpec spec;

  private final Terminal terminal;

  LiveCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    LiveSettings settings = LiveSettings.of(speed, execute, programs);
    List<String> command = command();
    Optional<Path> named = namedCluster(command);
    Path source = named.orElseGet(ShellCommand::example);
    HostFiles host = named.isEmpty() ? HostFiles.ANYWHERE : options.hostFiles();
    ClusterSetup setup = new ClusterReader(host).read(source, options.overrides());
    LiveCluster cluster = new LiveCluster(setup, settings, save != null, terminal.err());
    List<Runnable> writers = claimOutputs(cluster, setup, source, host);
    if (command.isEmpty() && Terminal.isInteractive()) {
      terminal
          .err()
          .line("Slurm's commands are on this shell's PATH. Try sinfo; exit ends the cluster.");
      terminal.flush();
    }
    int status =
        new LiveSession(cluster, () -> writers.forEach(Runnable::run))
            .run(command.isEmpty() ? List.of(ownShell()) : command);
    return status != 0 ? status : cluster.verdict(source.toString()).outcome().exitStatus();
  }

  /** The words after the first {@code --}, which Picocli mixes with those before it. */
  private List<String> command() {
    List<String> typed = requireNonNull(spec).commandLine().getParseResult().originalArgs();
    int dashes = typed.indexOf("--");
    return dashes < 0 ? List.of() : typed.subList(dashes + 1, typed.size());
  }

  private Optional<Path> namedCluster(List<String> command) {
    List<String> before = operands.subList(0, operands.size() - command.size());
    if (before.size() > 1) {
      throw new InputException(
          null,
          "live takes one cluster, but also got " + before.get(1),
          "put -- before the command");
    }
    return before.stream().map(Path::of).findFirst();
  }

  private static String ownShell() {
    return Objects.requireNonNullElse(Strings.emptyToNull(System.getenv("SHELL")), "/bin/sh");
  }

  /** Gives what writes each of them at the end. */
  private List<Runnable> claimOutputs(
      LiveCluster cluster, ClusterSetup setup, Path source, HostFiles host) {
    Outputs outputs = new Outputs(terminal, List.of(source), /* jsonOnStdout= */ false);
    outputs.claim("--save", save, OutputKind.SAVED_SESSION);
    outputs.claim("--html", html, OutputKind.PAGE);
    List<Runnable> writers = new ArrayList<>();
    if (save != null) {
      Path file = save;
      ScenarioWriter writer = ScenarioWriter.forCluster(source, host);
      writers.add(() -> outputs.write(file, cluster.asScenario(writer)));
    }
    if (html != null) {
      Path file = html;
      LivePage page = new LivePage();
      cluster.showOn(page);
      List<String> overrides = TypedOverrides.of(requireNonNull(spec));
      writers.add(
          () -> {
            Verdict verdict = cluster.verdict(source.toString());
            Premises premises = Premises.of(List.of(setup.version()), overrides, verdict.notices());
            outputs.write(file, page.html(verdict, premises));
          });
    }
    return writers;
  }
}
