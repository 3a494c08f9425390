package ctldsim.runner.sweep;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.replay.JobOutcome;
import ctldsim.runner.replay.Replay;
import ctldsim.runner.replay.ReplayJson;
import ctldsim.runner.replay.ReplayObserver;
import ctldsim.runner.replay.ReplayResult;
import ctldsim.runner.scenario.read.ClusterOverrides;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.workload.Workload;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Overrides;
import ctldsim.simulation.Simulation;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A workload, a cluster and the runs to be made of them. Any thread may replay one. */
public final class Sweep {
  private final Trace trace;
  private final Path clusterPath;
  private final ClusterSetup cluster;
  private final SlurmConf conf;
  private final Overrides overrides;
  private final Grid grid;
  private final ImmutableList<Run> runs;
  private final Set<Notice> ofConfiguration = new LinkedHashSet<>();

  /** Reads the cluster, and checks every value, so that no mistake surfaces hours later. */
  public Sweep(Path trace, Path clusterPath, HostFiles host, Overrides overrides, Grid grid) {
    this.trace = new Trace(trace);
    this.clusterPath = clusterPath;
    this.cluster = new ClusterReader(host).read(clusterPath, overrides);
    this.conf = cluster.readConfig().slurm();
    this.overrides = overrides;
    this.grid = grid;
    this.runs = grid.runs(overrides.seed(), cluster.seed());
    for (String key : overrides.settings().keySet()) {
      if (grid.keys().stream().anyMatch(varied -> Ascii.equalsIgnoreCase(varied, key))) {
        throw new InputException(null, key + " is both set and varied", "leave out its --set");
      }
    }
    grid.diagonal().forEach(this::check);
  }

  private void check(ImmutableMap<String, String> settings) {
    Run run = new Run(settings, OptionalLong.empty());
    try {
      SiteConfig config = ClusterOverrides.apply(cluster, overridesOf(run)).readConfig();
      config.notices().forEach(notice -> ofConfiguration.add(asVaried(notice, run)));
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
        .map(key -> "name it with its place, like SchedulerParameters.bf_window or nodes.boot")
        .orElse(null);
  }

  private Notice asVaried(Notice notice, Run run) {
    SourceLocation place = notice.location();
    return place == null ? notice : new Notice(notice.level(), asVaried(place, run), notice.text());
  }

  /** The reader of slurm.conf takes every override for a {@code --set}. */
  private SourceLocation asVaried(SourceLocation place, Run run) {
    boolean varied =
        overridesOf(run).settings().keySet().stream()
            .anyMatch(key -> place.file().startsWith("--set " + key + "="));
    return varied ? SourceLocation.of(place.file().replaceFirst("--set", "--vary")) : place;
  }

  private Overrides overridesOf(Run run) {
    return Overrides.NONE
        .withSeed(run.seed())
        .withSettings(ListWords.resolve(run.settings(), conf));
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
    return Identity.of(trace, clusterPath, cluster, overrides, grid.keys());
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
    ReplayResult result = Replay.run(trace.file(), cluster, overridesOf(run), List.of(observer));
    trace.checkUnchanged();
    return new RunResult(run, Figures.of(ReplayJson.of(result)), ImmutableList.copyOf(notices));
  }
}
