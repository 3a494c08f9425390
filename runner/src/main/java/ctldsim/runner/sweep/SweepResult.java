package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multimaps;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The points of a sweep, and which of them no other beats on both cost and wait. */
public final class SweepResult {
  /** What points are compared by. */
  private record Standing(double cost, double meanWait, double lostJobs, double strayMachines) {
    /**
     * Losing jobs saves money and waiting, and a stray machine's bill has no end, so neither earns
     * a victory.
     */
    boolean beats(Standing other) {
      return cost <= other.cost
          && meanWait <= other.meanWait
          && lostJobs <= other.lostJobs
          && strayMachines <= other.strayMachines
          && !equals(other);
    }
  }

  private final ImmutableList<SweepPoint> points;
  private final int runsDone;
  private final int runsInAll;
  private final boolean priced;
  private final Set<Map<String, String>> unbeaten = new HashSet<>();

  /** Groups {@code results}, which are in the order of the grid, into points. */
  public SweepResult(List<RunResult> results, int runsInAll) {
    this.points =
        Multimaps.asMap(Multimaps.index(results, result -> result.run().settings()))
            .values()
            .stream()
            .map(runs -> new SweepPoint(ImmutableList.copyOf(runs)))
            .collect(ImmutableList.toImmutableList());
    this.runsDone = results.size();
    this.runsInAll = runsInAll;
    this.priced = results.stream().anyMatch(result -> result.figures().number(Figures.COST) > 0);
    if (isComplete()) {
      markUnbeaten();
    }
  }

  private void markUnbeaten() {
    Map<Map<String, String>, Standing> standings = new LinkedHashMap<>();
    for (SweepPoint point : points) {
      if (point.mean().startedAnyJob()) {
        standings.put(
            point.settings(),
            new Standing(
                cost(point).mean(),
                point.meanWait().mean(),
                point.lostJobs().mean(),
                point.strayMachines().mean()));
      }
    }
    standings.forEach(
        (settings, standing) -> {
          if (standings.values().stream().noneMatch(other -> other.beats(standing))) {
            unbeaten.add(settings);
          }
        });
  }

  /** The points that have a run, the last varied key changing fastest. */
  public ImmutableList<SweepPoint> points() {
    return points;
  }

  /** The varied keys. */
  public ImmutableList<String> keys() {
    return points.isEmpty() ? ImmutableList.of() : points.get(0).settings().keySet().asList();
  }

  /** Whether any machine has a price. Otherwise machine hours stand for the cost. */
  public boolean isPriced() {
    return priced;
  }

  public SeedSpread cost(SweepPoint point) {
    return point.spread(priced ? Figures.COST : Figures.MACHINE_HOURS);
  }

  /** Whether no other point beats this one. Never true until the sweep is complete. */
  public boolean isUnbeaten(SweepPoint point) {
    return unbeaten.contains(point.settings());
  }

  /** False for a shard, and while a job array is at work. */
  public boolean isComplete() {
    return runsDone == runsInAll;
  }

  int runsDone() {
    return runsDone;
  }

  int runsInAll() {
    return runsInAll;
  }
}
