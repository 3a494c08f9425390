package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.function.ToDoubleFunction;

/** One choice of settings, with a run for each of its seeds. */
public record SweepPoint(ImmutableList<RunResult> runs) {
  /** The value of each varied key, in the order of the command line. */
  public ImmutableMap<String, String> settings() {
    return runs.get(0).run().settings();
  }

  /** The settings as a user would type them. */
  public String label() {
    return runs.get(0).run().settingsLabel();
  }

  /** A figure by its name in {@code replay --json}, such as {@code p95_wait}. */
  public Spread spread(String figure) {
    return spread(figures -> figures.number(figure));
  }

  private Spread spread(ToDoubleFunction<Figures> figure) {
    return Spread.of(runs.stream().map(RunResult::figures).mapToDouble(figure).toArray());
  }

  /** In seconds. */
  public Spread meanWait() {
    return spread(Figures.MEAN_WAIT);
  }

  /** The trace's jobs that were not submitted, were left waiting, or ended with their node. */
  public Spread lostJobs() {
    return spread(Figures::lostJobs);
  }

  Figures mean() {
    return Figures.mean(Lists.transform(runs, RunResult::figures));
  }
}
