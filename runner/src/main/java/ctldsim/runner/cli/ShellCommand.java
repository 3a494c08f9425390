package ctldsim.runner.cli;

import com.google.common.base.Splitter;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.runner.shell.LineEditor;
import ctldsim.runner.shell.Shell;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code ctldsim shell}. */
@Command(
    description = "Type Slurm's commands at a simulated cluster, or pipe them in.",
    sortOptions = false,
    sortSynopsis = false,
    footer = "%nExample:%n  ctldsim shell --slurm 26.05 conf/cloud-gpu")
final class ShellCommand implements Callable<Integer> {
  static final String EXAMPLE = "conf/cloud-gpu";

  @Parameters(
      arity = "0..1",
      paramLabel = "CLUSTER",
      description =
          "A slurm.conf, its folder, or a scenario without its steps. By default the example "
              + EXAMPLE
              + ".")
  private @Nullable Path path;

  @Mixin private StoryOptions cluster = new StoryOptions();

  private final Terminal terminal;

  ShellCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Path source = path == null ? example() : path;
    HostFiles host = path == null ? HostFiles.ANYWHERE : cluster.hostFiles();
    ClusterSetup setup = read(source, new ClusterReader(host));
    Shell shell = new Shell(setup, source, ScenarioWriter.forCluster(source, host), terminal);
    if (Terminal.isInteractive()) {
      terminal
          .out()
          .line(
              "Slurm "
                  + setup.version().label()
                  + " on "
                  + Objects.toString(path, EXAMPLE)
                  + ". Time passes only when you say so.");
      terminal.out().line("Try sinfo, sbatch --wrap 'sleep 600', next, why job 1, or help.");
      terminal.flush();
      LineEditor.drive(shell);
    } else {
      shell.readAll(
          new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
              .lines()
              .iterator());
    }
    return 0;
  }

  /** A bare configuration comes with the scripts of its folder, as under a scenario's conf. */
  private ClusterSetup read(Path source, ClusterReader reader) {
    ClusterSetup setup = reader.read(source, cluster.overrides());
    if (ScenarioFiles.hasScenarioName(source) && !Files.isDirectory(source)) {
      return setup;
    }
    try {
      return ClusterSetupBuilder.builder(setup).workFiles(reader.scriptsBeside(source)).build();
    } catch (InputException unread) {
      String text = unread.problem() + ", so its scripts are not seen; copy one in with load FILE";
      Diagnostics.print(terminal.err(), Notice.warning(null, text), source.toString());
      return setup;
    }
  }

  /** The example lies above the program, in the source tree as in the tarball. */
  static Path example() {
    String program =
        Splitter.on(File.pathSeparator).splitToList(System.getProperty("java.class.path")).get(0);
    for (Path folder = Path.of(program).toAbsolutePath();
        folder != null;
        folder = folder.getParent()) {
      if (Files.isDirectory(folder.resolve(EXAMPLE))) {
        return folder.resolve(EXAMPLE);
      }
    }
    throw new InputException(
        null, "the example " + EXAMPLE + " is not installed with the program", "name a cluster");
  }
}
