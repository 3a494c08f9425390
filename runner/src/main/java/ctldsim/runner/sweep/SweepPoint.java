package ctldsim.runner.sweep;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.nodesim.cloud.Figure;
import ctldsim.runner.replay.JobGrouping;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** One choice of settings, with a run for each of its seeds. */
public record SweepPoint(ImmutableList<RunResult> runs) {
  /** The figures that a run has only if it started a job. */
  private static final ImmutableSet<String> OF_STARTED_JOBS =
      ImmutableSet.of(Figures.MEAN_WAIT, "median_wait", "p95_wait", "max_wait", "bounded_slowdown");

  /** The value of each varied key, in the order of the command line. */
  public ImmutableMap<String, String> settings() {
    return runs.get(0).run().settings();
  }

  /** The settings as a user would type them. */
  public String label() {
    return runs.get(0).run().settingsLabel();
  }

  /** A figure by its name in {@code replay --json}, such as {@code p95_wait}. */
  public SeedSpread spread(String figure) {
    return spread(
        OF_STARTED_JOBS.contains(figure) ? withStartedJobs() : all(),
        figures -> figures.number(figure));
  }

  private static SeedSpread spread(List<Figures> runs, ToDoubleFunction<Figures> figure) {
    return SeedSpread.of(runs.stream().mapToDouble(figure).toArray());
  }

  private List<Figures> all() {
    return Lists.transform(runs, RunResult::figures);
  }

  /** A run that started no job has no wait, and not one of 0. */
  private List<Figures> withStartedJobs() {
    List<Figures> started = all().stream().filter(Figures::startedAnyJob).toList();
    return started.isEmpty() ? all() : started;
  }

  /** In seconds. */
  public SeedSpread meanWait() {
    return spread(Figures.MEAN_WAIT);
  }

  /** The trace's jobs that were not submitted, were left waiting, or ended with their node. */
  public SeedSpread lostJobs() {
    return spread(all(), Figures::lostJobs);
  }

  /** The machines that nobody will shut down, whose bill has no end. */
  public SeedSpread strayMachines() {
    return spread(Figure.STRAY_MACHINES.key());
  }

  /** Whether some run started a job, without which it has no wait. */
  public boolean startedAnyJob() {
    return all().stream().anyMatch(Figures::startedAnyJob);
  }

  /** The same runs, with the figures of one user, account, QOS or size. */
  SweepPoint ofGroup(JobGrouping grouping, String name) {
    return new SweepPoint(
        runs.stream()
            .map(
                run ->
                    new RunResult(
                        run.run(),
                        run.figures().part(grouping.key()).part(name),
                        ImmutableList.of()))
            .collect(toImmutableList()));
  }

  /** The names of the groups that some run had. */
  Stream<String> groups(JobGrouping grouping) {
    return all().stream()
        .flatMap(figures -> figures.part(grouping.key()).document().keySet().stream());
  }

  /** A figure in each run that has it, by the run's seed. */
  Map<OptionalLong, Double> bySeed(String figure) {
    Map<OptionalLong, Double> values = new LinkedHashMap<>();
    for (RunResult run : runs) {
      if (run.figures().startedAnyJob() || !OF_STARTED_JOBS.contains(figure)) {
        values.put(run.run().seed(), run.figures().number(figure));
      }
    }
    return values;
  }

  /** Whether two of its runs differ. */
  boolean variesWithSeed() {
    return all().stream().anyMatch(figures -> !figures.equals(runs.get(0).figures()));
  }

  Figures mean() {
    return Figures.mean(all()).taking(OF_STARTED_JOBS, Figures.mean(withStartedJobs()));
  }
}
