package ctldsim.runner.cli;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.runner.explore.Exploration;
import ctldsim.runner.explore.Explorer;
import ctldsim.runner.explore.Fault;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.ProgressBar;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.write.ScenarioWriter;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ctldsim explore}. */
@Command(
    description = "Search for a sequence of faults that hurts, and shrink it.",
    sortOptions = false,
    sortSynopsis = false,
    footer = "%nExample:%n  ctldsim explore --slurm 26.05 --out findings conf/cloud-gpu")
final class ExploreCommand implements Callable<Integer> {
  private static final int MOST_RUNS = 100_000_000;
  private static final int MOST_THREADS = 1024;

  @Parameters(
      paramLabel = "CLUSTER",
      description = "A slurm.conf, its folder, or a scenario whose steps are left out.")
  private Path cluster = Path.of("");

  @Option(names = "--runs", paramLabel = "N", description = "Try N stories; 1000 by default.")
  private int runs = 1000;

  @Option(
      names = "--faults",
      paramLabel = "KIND",
      split = ",",
      description =
          "The kinds of fault: slow-boot, failed-boot, missing-gpu, missing-memory, lost-machine, hang, admin, restart, reconfigure, delay, repeat, reservation, dynamic, reboot, none, or all, which is the default.")
  private @Nullable List<String> faults;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write each finding into this folder, as a scenario.")
  private @Nullable Path folder;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Play N stories at a time; one for each core by default.")
  private @Nullable Integer threads;

  @Option(names = "--json", description = "Write one JSON document to stdout, and nothing else.")
  private boolean json;

  @Mixin private StoryOptions options = new StoryOptions();

  private final Terminal terminal;

  ExploreCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    int workers = threads != null ? threads : Runtime.getRuntime().availableProcessors();
    requireWithin("--runs", runs, MOST_RUNS);
    requireWithin("--threads", workers, MOST_THREADS);
    Set<Fault> kinds = faults == null ? EnumSet.allOf(Fault.class) : Fault.labelled(faults);
    Set<Notice> told = new HashSet<>();
    Explorer explorer =
        new Explorer(
            new ClusterReader(options.hostFiles()).read(cluster, options.overrides()),
            ScenarioWriter.forCluster(cluster, options.hostFiles()),
            kinds,
            notice -> {
              if (told.add(notice)) {
                Diagnostics.print(terminal.err(), notice, cluster.toString());
                terminal.err().flush();
              }
            });
    if (folder != null) {
      Outputs.prepareFolder("--out", folder, OutputKind.FINDING, Exploration::mayNameAFinding);
    }
    Exploration exploration;
    try (ProgressBar progress = ProgressBar.on(terminal)) {
      exploration = explorer.explore(runs, workers, progress);
    }
    if (folder != null) {
      exploration.writeInto(folder);
    }
    if (json) {
      terminal.out().raw().write(exploration.json());
    } else {
      exploration.print(terminal.out());
    }
    return exploration.outcome().exitStatus();
  }

  private static void requireWithin(String option, int value, int most) {
    if (value < 1 || value > most) {
      throw new InputException(option + " must be from 1 to " + most);
    }
  }
}
