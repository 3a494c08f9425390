package ctldsim.runner.cli;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.runner.html.Premises;
import ctldsim.runner.html.SweepPage;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.replay.ReplayOptions;
import ctldsim.runner.report.JsonText;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.sweep.Grid;
import ctldsim.runner.sweep.JobArray;
import ctldsim.runner.sweep.ResultFolder;
import ctldsim.runner.sweep.Run;
import ctldsim.runner.sweep.RunResult;
import ctldsim.runner.sweep.Shard;
import ctldsim.runner.sweep.Sweep;
import ctldsim.runner.sweep.SweepJson;
import ctldsim.runner.sweep.SweepNotices;
import ctldsim.runner.sweep.SweepObserver;
import ctldsim.runner.sweep.SweepResult;
import ctldsim.runner.sweep.SweepText;
import ctldsim.runner.sweep.Workers;
import ctldsim.simulation.ClusterSetup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** {@code ctldsim sweep}. */
@Command(
    description = "Replay a workload under many settings, and compare their cost and wait.",
    sortOptions = false,
    sortSynopsis = false,
    footer =
        "%nExample:%n  ctldsim sweep jobs.sacct --cluster /etc/slurm --vary SuspendTime=60,300,900")
final class SweepCommand implements Callable<Integer> {
  @Parameters(paramLabel = "TRACE", description = "A workload, as for replay.")
  private Path trace = Path.of("");

  @Option(
      names = "--cluster",
      required = true,
      paramLabel = "CLUSTER",
      description = "A slurm.conf, its folder, or a scenario. Repeated, it compares them.")
  private List<Path> clusterPaths = new ArrayList<>();

  @Option(
      names = "--vary",
      paramLabel = "KEY=A,B,C",
      description =
          "Try each value of a key like SuspendTime, SchedulerParameters.bf_window,"
              + " PartitionName.gpu.MaxTime, NodeName.gpu[1-4].Count, qos.normal.MaxJobsPerUser or nodes.boot."
              + " Repeated, it gives every combination.")
  private List<String> varied = new ArrayList<>();

  @Option(names = "--seeds", paramLabel = "N", description = "Repeat each point with N seeds.")
  private int seeds = 1;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Keep each run's result here, and make only the runs that are missing.")
  private @Nullable Path out;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Make only the Ith of N shares of the runs, counted from 0.")
  private @Nullable String shard;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Make N runs at a time; one for each core by default.")
  private @Nullable Integer threads;

  @Option(names = "--json", description = "Write one JSON document to stdout, and nothing else.")
  private boolean json;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Write a page that compares the settings.")
  private @Nullable Path html;

  @Mixin private TraceOptions traceOptions = new TraceOptions();
  @Mixin private ClusterOptions cluster = new ClusterOptions();
  @Mixin private SubmitOptions submit = new SubmitOptions();
  @Spec private CommandSpec spec = CommandSpec.create();

  private final Terminal terminal;
  private final Commentary commentary;

  SweepCommand(Terminal terminal) {
    this.terminal = terminal;
    this.commentary = new Commentary(terminal);
  }

  @Override
  public Integer call() {
    checkOptions();
    Outputs outputs =
        new Outputs(terminal, Lists.asList(trace, clusterPaths.toArray(Path[]::new)), json);
    if (out != null) {
      ResultFolder.checkIsNoFile(out);
      outputs.reserve("--out", out.resolve(ResultFolder.MANIFEST));
    }
    outputs.claim("--html", html, OutputKind.PAGE);
    traceOptions.claim(outputs);
    ReplayOptions options = traceOptions.options(cluster.overrides());
    Shard share = shard == null ? Shard.WHOLE : Shard.parse(shard);
    Sweep sweep =
        new Sweep(
            trace,
            cluster.hostFiles(),
            cluster.overrides(),
            json ? options.withEveryGrouping() : options,
            new Grid(clusterPaths, varied, seeds));
    sweep.notices().forEach(commentary::notice);
    List<Run> runs = share.of(sweep.runs());
    Map<Run, RunResult> results = new HashMap<>();
    try (commentary) {
      complete(sweep, runs, results, commentary);
    }
    SweepResult result =
        new SweepResult(
            runs.stream().filter(results::containsKey).map(results::get).toList(),
            sweep.runs().size());
    report(outputs, options.groupings(), result);
    if (html != null) {
      String title = trace + " on " + Joiner.on(", ").join(clusterPaths);
      outputs.write(
          html,
          new SweepPage(result)
              .html(title, premisesOf(sweep, result, options.groupings()), options.groupings()));
    }
    return 0;
  }

  private ParseResult given() {
    return spec.commandLine().getParseResult();
  }

  private void checkOptions() {
    for (String count :
        List.of("--seeds", "--threads", "--shards", "--throttle", "--max-array-size")) {
      if (given().matchedOptionValue(count, 1) < 1) {
        throw new InputException(count + " must be 1 or more");
      }
    }
    submit.check(given()).forEach(commentary::notice);
  }

  private void complete(
      Sweep sweep, List<Run> runs, Map<Run, RunResult> results, SweepObserver observer) {
    int atOnce = Objects.requireNonNullElse(threads, Runtime.getRuntime().availableProcessors());
    if (out == null) {
      new Workers(sweep, result -> {}).complete(runs, results, atOnce, observer);
      return;
    }
    ResultFolder folder = ResultFolder.open(out, sweep, observer::notice);
    folder.gather(runs, results);
    if (!results.isEmpty()) {
      observer.notice(Notice.note(out + " has " + results.size() + " of " + runs.size() + " runs"));
    }
    if (results.size() == runs.size()) {
      return;
    }
    folder.checkOpenForMore();
    if (submit.isWanted()) {
      JobArray.Order order = submit.order(given(), trace, runs.size(), threads);
      new JobArray(runs, folder, order, observer).complete(results);
    } else {
      new Workers(sweep, folder::store).complete(runs, results, atOnce, observer);
    }
  }

  private void report(Outputs outputs, Set<JobGrouping> groupings, SweepResult result) {
    result.checkReplayedAny(trace);
    SweepNotices.of(result, groupings).forEach(commentary::notice);
    if (json) {
      terminal.out().raw().write(JsonText.of(SweepJson.of(result)));
    } else {
      new SweepText(result).print(terminal.out(), groupings);
    }
    traceOptions.writeCsv(outputs, () -> SweepJson.rows(result, groupings));
  }

  /** Notes on the work, such as how many runs were stored, would make each time's page another. */
  private Premises premisesOf(Sweep sweep, SweepResult result, Set<JobGrouping> groupings) {
    Set<Notice> onResult = new HashSet<>(sweep.notices());
    onResult.addAll(SweepNotices.of(result, groupings));
    return Premises.of(
        sweep.unvaried().values().stream().map(ClusterSetup::version).toList(),
        TypedOverrides.of(spec),
        commentary.said().stream()
            .filter(notice -> notice.level() == Notice.Level.WARNING || onResult.contains(notice))
            .toList());
  }
}
