package ctldsim.runner.cli;

import ctldsim.runner.html.Premises;
import ctldsim.runner.html.ReplayPage;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.replay.JobsCsv;
import ctldsim.runner.replay.NothingReplayed;
import ctldsim.runner.replay.RecordComparison;
import ctldsim.runner.replay.Replay;
import ctldsim.runner.replay.ReplayJson;
import ctldsim.runner.replay.ReplayObserver;
import ctldsim.runner.replay.ReplayOptions;
import ctldsim.runner.replay.ReplayResult;
import ctldsim.runner.replay.ReplayText;
import ctldsim.runner.report.JsonText;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.simulation.ClusterSetup;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ctldsim replay}. */
@Command(
    description = "Run a recorded or a synthetic workload on a cluster, and measure it.",
    sortOptions = false,
    sortSynopsis = false,
    footer =
        "%nExample:%n  ctldsim replay jobs.sacct --cluster /etc/slurm --compare --jobs jobs.csv")
final class ReplayCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "TRACE",
      description = "An SWF trace or an sacct dump, plain or gzipped, or a synthetic workload.")
  private Path trace = Path.of("");

  @Option(
      names = "--cluster",
      required = true,
      paramLabel = "CLUSTER",
      description = "A slurm.conf, its folder, or a scenario.")
  private Path clusterPath = Path.of("");

  @Option(
      names = "--compare",
      description = "Set the result beside what the trace says really happened.")
  private boolean compare;

  @Option(
      names = "--jobs",
      paramLabel = "FILE",
      description = "Write a CSV with a row for each job.")
  private @Nullable Path jobsFile;

  @Option(names = "--html", paramLabel = "FILE", description = "Write a page with charts.")
  private @Nullable Path html;

  @Option(names = "--json", description = "Write one JSON document to stdout, and nothing else.")
  private boolean json;

  @Mixin private TraceOptions traceOptions = new TraceOptions();
  @Mixin private ClusterOptions cluster = new ClusterOptions();
  @Spec private CommandSpec spec = CommandSpec.create();

  private final Terminal terminal;
  private final Commentary commentary;
  private final List<ReplayObserver> observers = new ArrayList<>();

  ReplayCommand(Terminal terminal) {
    this.terminal = terminal;
    this.commentary = new Commentary(terminal);
  }

  @Override
  public Integer call() {
    Outputs outputs = new Outputs(terminal, List.of(trace, clusterPath), json);
    outputs.claim("--jobs", jobsFile, OutputKind.JOBS_CSV);
    outputs.claim("--html", html, OutputKind.PAGE);
    traceOptions.claim(outputs);
    ReplayOptions options = traceOptions.options(cluster.overrides());
    RecordComparison comparison = new RecordComparison(trace);
    if (compare) {
      observers.add(comparison);
    }
    ReplayPage page = new ReplayPage();
    if (html != null) {
      observers.add(page);
    }
    ClusterSetup setup =
        new ClusterReader(cluster.hostFiles()).read(clusterPath, cluster.overrides());
    ReplayResult result =
        jobsFile == null ? replay(setup, options) : replayInto(outputs, jobsFile, setup, options);
    if (json) {
      Map<String, Object> document = ReplayJson.of(result);
      if (compare) {
        document.put("compare", ReplayJson.of(comparison.result()));
      }
      terminal.out().raw().write(JsonText.of(document));
    } else {
      ReplayText.print(terminal.out(), result);
      for (JobGrouping grouping : options.groupings()) {
        terminal.out().line("");
        ReplayText.groups(result, grouping).print(terminal.out());
      }
      if (compare) {
        ReplayText.print(terminal.out(), comparison.result());
      }
    }
    traceOptions.writeCsv(
        outputs, () -> ReplayJson.rows(ReplayJson.of(result), options.groupings()));
    if (html != null) {
      outputs.write(
          html,
          page.html(
              trace + " on " + clusterPath,
              Premises.of(List.of(setup.version()), TypedOverrides.of(spec), commentary.said()),
              result,
              options.groupings(),
              compare ? Optional.of(comparison.result()) : Optional.empty()));
    }
    return 0;
  }

  private ReplayResult replayInto(
      Outputs outputs, Path file, ClusterSetup setup, ReplayOptions options) {
    List<ReplayResult> result = new ArrayList<>();
    outputs.write(
        file,
        out -> {
          observers.add(new JobsCsv(out, options.groupings()));
          try {
            result.add(replay(setup, options));
          } catch (UncheckedIOException failure) {
            throw failure.getCause();
          }
        });
    return result.get(0);
  }

  private ReplayResult replay(ClusterSetup setup, ReplayOptions options) {
    try (commentary) {
      observers.add(commentary);
      ReplayResult result =
          Replay.run(trace, setup, json ? options.withEveryGrouping() : options, observers);
      if (result.overall().jobs() == 0) {
        throw NothingReplayed.of(trace, result.skipped());
      }
      return result;
    }
  }
}
