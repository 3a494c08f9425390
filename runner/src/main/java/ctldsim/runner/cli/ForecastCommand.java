package ctldsim.runner.cli;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.runner.forecast.Forecast;
import ctldsim.runner.forecast.ForecastJson;
import ctldsim.runner.forecast.ForecastText;
import ctldsim.runner.forecast.Forecaster;
import ctldsim.runner.forecast.JobChoice;
import ctldsim.runner.forecast.RunTimes;
import ctldsim.runner.html.ForecastPage;
import ctldsim.runner.html.Premises;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.workload.Workload;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.StateFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ctldsim forecast}. */
@Command(
    description = "Play a site's queue to its end, and list when and where each job starts.",
    sortOptions = false,
    sortSynopsis = false,
    footer =
        "%nExample:%n  ctldsim forecast site --do 'scontrol update nodename=gpu1 state=drain reason=fan'")
final class ForecastCommand implements Callable<Integer> {
  private static final int SEEDS_WITH_HISTORY = 9;
  private static final int MOST_SEEDS = 1000;

  @Parameters(
      paramLabel = "CLUSTER",
      description = "A site's folder with its state/, its slurm.conf, or a scenario.")
  private Path clusterPath = Path.of("");

  @Option(
      names = "--do",
      paramLabel = "COMMAND",
      description = "Run this Slurm command first, and compare both futures. May be repeated.")
  private List<String> commands = new ArrayList<>();

  @Option(names = "--job", paramLabel = "ID", split = ",", description = "Show only these jobs.")
  private List<String> jobs = new ArrayList<>();

  @Option(
      names = "--user",
      paramLabel = "NAME",
      split = ",",
      description = "Show only these users' jobs.")
  private List<String> users = new ArrayList<>();

  @Option(
      names = "--history",
      paramLabel = "TRACE",
      description = "End jobs early, as those of the same user did in this sacct dump.")
  private @Nullable Path history;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description =
          "Play N futures, for a range. With --history, " + SEEDS_WITH_HISTORY + " by default.")
  private @Nullable Integer seeds;

  @Option(names = "--html", paramLabel = "FILE", description = "Write a page with a chart.")
  private @Nullable Path html;

  @Option(names = "--json", description = "Write one JSON document to stdout, and nothing else.")
  private boolean json;

  @Mixin private ClusterOptions cluster = new ClusterOptions();
  @Spec private CommandSpec spec = CommandSpec.create();

  private final Terminal terminal;

  ForecastCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Outputs outputs =
        new Outputs(
            terminal, history == null ? List.of(clusterPath) : List.of(clusterPath, history), json);
    outputs.claim("--html", html, OutputKind.PAGE);
    int rounds = rounds();
    ClusterSetup setup = readCluster();
    Commentary commentary = new Commentary(terminal);
    Forecast forecast;
    try (commentary) {
      forecast = forecast(setup, rounds, commentary);
    }
    if (json) {
      terminal.out().raw().write(ForecastJson.of(forecast));
    } else {
      new ForecastText(forecast).print(terminal.out());
    }
    if (html != null) {
      Premises premises =
          Premises.of(List.of(setup.version()), TypedOverrides.of(spec), commentary.said());
      outputs.write(html, ForecastPage.html("The queue of " + clusterPath, premises, forecast));
    }
    return 0;
  }

  private int rounds() {
    int rounds = seeds != null ? seeds : history != null ? SEEDS_WITH_HISTORY : 1;
    if (rounds < 1 || rounds > MOST_SEEDS) {
      throw new InputException("--seeds must be from 1 to " + MOST_SEEDS);
    }
    return rounds;
  }

  private Forecast forecast(ClusterSetup setup, int rounds, Commentary commentary) {
    JobChoice choice = JobChoice.of(jobs, users);
    List<CommandLine> lines = commands.stream().map(line -> CommandLine.of(line, "root")).toList();
    if (setup.snapshot().jobs().isEmpty()) {
      commentary.notice(
          Notice.note(
              StateFile.JOBS.path() + " is missing or empty; ctldsim snapshot-script saves it"));
    }
    Optional<RunTimes> runTimes =
        Optional.ofNullable(history)
            .map(trace -> RunTimes.read(trace, new HistoryReading(commentary)));
    return new Forecaster(setup, choice, runTimes, rounds, commentary).forecast(lines);
  }

  /** A command can name a script that lies beside slurm.conf. */
  private ClusterSetup readCluster() {
    ClusterReader reader = new ClusterReader(cluster.hostFiles());
    ClusterSetup setup = reader.read(clusterPath, cluster.overrides());
    return commands.isEmpty() || ScenarioFiles.hasScenarioName(clusterPath)
        ? setup
        : ClusterSetupBuilder.builder(setup).workFiles(reader.scriptsBeside(clusterPath)).build();
  }

  private record HistoryReading(Commentary commentary) implements Workload.Listener {
    @Override
    public void notice(Notice notice) {
      commentary.notice(notice);
    }

    @Override
    public void skipped(String cause, int count) {
      notice(Notice.note("the history has jobs that are left out: " + cause));
    }

    @Override
    public void read(long bytes, long total) {
      commentary.progress("reading", bytes, total);
    }
  }
}
