package ctldsim.runner.sweep;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.commands.sacctmgr.QosOverride;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.replay.JobOutcome;
import ctldsim.runner.replay.Replay;
import ctldsim.runner.replay.ReplayJson;
import ctldsim.runner.replay.ReplayObserver;
import ctldsim.runner.replay.ReplayOptions;
import ctldsim.runner.replay.ReplayResult;
import ctldsim.runner.scenario.play.SetupPlay;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.workload.Workload;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Overrides;
import ctldsim.simulation.Simulation;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A workload, a cluster and the runs to be made of them. Any thread may replay one. */
public final class Sweep {
  private final Trace trace;
  private final Map<Path, Function<Overrides, ClusterSetup>> clusters = new LinkedHashMap<>();
  private final Overrides overrides;
  private final ReplayOptions options;
  private final Grid grid;
  private final ImmutableList<Run> runs;
  private final Set<Notice> ofConfiguration = new LinkedHashSet<>();

  /** Reads the clusters, and checks every value, so that no mistake surfaces hours later. */
  public Sweep(Path trace, HostFiles host, Overrides overrides, ReplayOptions options, Grid grid) {
    this.trace = new Trace(trace);
    this.overrides = overrides;
    this.options = options;
    this.grid = grid;
    grid.clusters().forEach(path -> clusters.put(path, new ClusterReader(host).open(path)));
    this.runs = grid.runs(overrides.seed(), unvaried().values().asList().get(0).seed());
    for (String key : overrides.settings().keySet()) {
      if (grid.keys().stream().anyMatch(varied -> Ascii.equalsIgnoreCase(varied, key))) {
        throw new InputException(null, key + " is both set and varied", "leave out its --set");
      }
    }
    grid.diagonal().forEach(this::check);
  }

  /** Each cluster with the settings of {@code --set} alone. */
  public ImmutableMap<Path, ClusterSetup> unvaried() {
    return ImmutableMap.copyOf(Maps.transformValues(clusters, cluster -> cluster.apply(overrides)));
  }

  private void check(ImmutableMap<String, String> settings) {
    Run run = new Run(settings, OptionalLong.empty());
    Consumer<Notice> notices = notice -> ofConfiguration.add(asVaried(notice, run));
    try {
      ClusterSetup cluster = clusterOf(run);
      cluster.readConfig().notices().forEach(notices);
      if (cluster.settings().keySet().stream().anyMatch(QosOverride::covers)) {
        SetupPlay.begin(new Simulation(cluster, notice -> {}), () -> {});
      }
    } catch (InputException failure) {
      throw new InputException(
          failure.location().map(place -> asVaried(place, run)).orElse(null),
          failure.problem(),
          failure.hint().orElse(hintFor(failure)));
    }
  }

  private @Nullable String hintFor(InputException failure) {
    return grid.keys().stream()
        .filter(key -> ConfKey.named(key).isEmpty() && !key.contains("."))
        .filter(key -> failure.problem().contains(key))
        .findFirst()
        .map(
            key ->
                "name it with its place, like SchedulerParameters.bf_window, PartitionName.gpu.MaxTime or nodes.boot")
        .orElse(null);
  }

  private Notice asVaried(Notice notice, Run run) {
    SourceLocation place = notice.location();
    return place == null ? notice : new Notice(notice.level(), asVaried(place, run), notice.text());
  }

  /** The reader of slurm.conf takes every override for a {@code --set}. */
  private SourceLocation asVaried(SourceLocation place, Run run) {
    boolean varied =
        run.settings().keySet().stream()
            .anyMatch(key -> place.file().startsWith("--set " + key + "="));
    return varied ? SourceLocation.of(place.file().replaceFirst("--set", "--vary")) : place;
  }

  private ClusterSetup clusterOf(Run run) {
    Map<String, String> settings = new LinkedHashMap<>(overrides.settings());
    settings.putAll(run.settings());
    String named = settings.remove(Grid.CLUSTER);
    return requireNonNull(clusters.get(named == null ? grid.clusters().get(0) : Path.of(named)))
        .apply(overrides.withSeed(run.seed()).withSettings(settings));
  }

  /** What is known before the first run, such as that a varied key is not modelled. */
  public ImmutableList<Notice> notices() {
    return ImmutableList.copyOf(ofConfiguration);
  }

  /** All runs, in the order of the grid. */
  public ImmutableList<Run> runs() {
    return runs;
  }

  Identity identity() {
    return Identity.of(trace, unvaried(), overrides, grid.keys(), options);
  }

  /** A run is stored with every grouping, and kept in memory with those of the report. */
  RunResult reported(RunResult whole) {
    Set<JobGrouping> wanted =
        options.groupings().isEmpty() ? EnumSet.of(JobGrouping.USER) : options.groupings();
    List<String> others =
        Stream.of(JobGrouping.values())
            .filter(each -> !wanted.contains(each))
            .map(JobGrouping::key)
            .toList();
    return new RunResult(whole.run(), whole.figures().without(others), whole.notices());
  }

  /** Replays one run, and tells {@code progress} which share of its jobs is done. */
  RunResult replay(Run run, DoubleConsumer progress) {
    Set<Notice> notices = new LinkedHashSet<>();
    ReplayObserver observer =
        new ReplayObserver() {
          private long jobs;
          private long ended;

          @Override
          public void notice(Notice notice) {
            notices.add(asVaried(notice, run));
          }

          @Override
          public void ended(JobOutcome outcome) {
            progress.accept((double) ++ended / (double) jobs);
          }

          @Override
          public void beginning(Simulation simulation, Workload workload) {
            jobs = workload.size();
          }
        };
    ReplayResult result =
        Replay.run(
            trace.file(),
            clusterOf(run),
            options.withSeed(run.seed()).withEveryGrouping(),
            List.of(observer));
    trace.checkUnchanged();
    return new RunResult(run, Figures.of(ReplayJson.of(result)), ImmutableList.copyOf(notices));
  }
}
