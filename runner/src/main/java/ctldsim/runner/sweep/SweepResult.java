package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.NodeCount;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.replay.NothingReplayed;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The points of a sweep, and which of them no other beats on both cost and wait. */
public final class SweepResult {
  /** What a setting pays for a shorter wait. */
  public enum Price {
    COST(Figures.COST, "Cost"),
    MACHINE_HOURS(Figures.MACHINE_HOURS, "Machine hours"),
    /** On the same static nodes, machine hours only repeat it. */
    MAKESPAN("makespan", "Makespan");

    final String figure;
    private final String title;

    Price(String figure, String title) {
      this.figure = figure;
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /** What points are compared by. */
  private record Standing(
      SweepPoint point, double cost, double meanWait, double lostJobs, double strayMachines) {
    /**
     * Losing jobs saves money and waiting, and a stray machine's bill has no end, so neither earns
     * a victory. Nor does a lead that is within the noise.
     */
    boolean beats(Standing other, Price price) {
      return cost <= other.cost
          && meanWait <= other.meanWait
          && lostJobs <= other.lostJobs
          && strayMachines <= other.strayMachines
          && (lostJobs < other.lostJobs
              || strayMachines < other.strayMachines
              || leads(other, Figures.MEAN_WAIT)
              || leads(other, price.figure));
    }

    private boolean leads(Standing other, String figure) {
      return PairedDifference.of(point, other.point, figure, PairedDifference.RISK)
          .filter(difference -> difference.sign() < 0)
          .isPresent();
    }
  }

  /** A winner may lose this share of its jobs more than the setting that loses fewest. */
  private static final double MOST_LOST = 0.05;

  private final ImmutableList<SweepPoint> points;
  private final int runsDone;
  private final int runsInAll;
  private final Price price;
  private final boolean seedsChangedNothing;
  private final double fewestLost;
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
    this.price = priceOf(points);
    this.fewestLost = points.stream().mapToDouble(point -> point.lostJobs().mean()).min().orElse(0);
    this.seedsChangedNothing =
        runsDone > points.size() && points.stream().noneMatch(SweepPoint::variesWithSeed);
    if (isComplete()) {
      markUnbeaten();
    }
  }

  private static Price priceOf(List<SweepPoint> points) {
    if (hasAny(points, Figures.COST)) {
      return Price.COST;
    }
    boolean nodesDiffer =
        points.stream()
            .flatMap(point -> point.settings().keySet().stream())
            .anyMatch(key -> key.equals(Grid.CLUSTER) || NodeCount.isKey(key));
    return nodesDiffer || hasAny(points, "boots") ? Price.MACHINE_HOURS : Price.MAKESPAN;
  }

  private static boolean hasAny(List<SweepPoint> points, String figure) {
    return points.stream().anyMatch(point -> point.spread(figure).most() > 0);
  }

  /** Whether a figure is above 0 in some run. */
  boolean hasAny(String figure) {
    return hasAny(points, figure);
  }

  private void markUnbeaten() {
    Map<Map<String, String>, Standing> standings = new LinkedHashMap<>();
    for (SweepPoint point : points) {
      if (point.startedAnyJob()) {
        standings.put(
            point.settings(),
            new Standing(
                point,
                cost(point).mean(),
                point.meanWait().mean(),
                point.lostJobs().mean(),
                point.strayMachines().mean()));
      }
    }
    standings.forEach(
        (settings, standing) -> {
          if (standings.values().stream().noneMatch(other -> other.beats(standing, price))) {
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

  public Price price() {
    return price;
  }

  public SeedSpread cost(SweepPoint point) {
    return point.spread(price.figure);
  }

  /** Whether no other point beats this one. Never true until the sweep is complete. */
  public boolean isUnbeaten(SweepPoint point) {
    return unbeaten.contains(point.settings());
  }

  /**
   * Whether it is shown as a winner. On static nodes a second's delay can move a result by minutes,
   * so seeds that changed nothing crown none.
   */
  public boolean isStarred(SweepPoint point) {
    return isUnbeaten(point)
        && !(seedsChangedNothing && !hasAny("boots"))
        && point.lostJobs().mean() - fewestLost <= MOST_LOST * point.spread("jobs").mean();
  }

  /** Whether there are several seeds, and each gave the same result. */
  public boolean seedsChangedNothing() {
    return seedsChangedNothing;
  }

  /** The points that can be set beside the first: all others, once the sweep is complete. */
  List<SweepPoint> alternatives() {
    return isComplete() && !points.isEmpty() ? points.subList(1, points.size()) : List.of();
  }

  /** By how much each of the main figures differs from that of the first point. */
  Map<String, PairedDifference> differences(SweepPoint point) {
    Map<String, PairedDifference> differences = new LinkedHashMap<>();
    for (String figure : List.of(Figures.MEAN_WAIT, "p95_wait", "max_wait", price.figure)) {
      PairedDifference.of(point, points.get(0), figure, PairedDifference.RISK)
          .ifPresent(difference -> differences.put(figure, difference));
    }
    return differences;
  }

  /** The groupings that every run has figures for. Those of release 0.1.0 have none. */
  public List<JobGrouping> groupings() {
    return Stream.of(JobGrouping.values())
        .filter(
            grouping ->
                points.stream()
                    .flatMap(point -> point.runs().stream())
                    .allMatch(run -> run.figures().document().containsKey(grouping.key())))
        .toList();
  }

  /** Refuses a whole sweep in which no run had a job to replay. */
  public void checkReplayedAny(Path trace) {
    if (isComplete() && !hasAny("jobs")) {
      Figures skipped = points.get(0).runs().get(0).figures().part("skipped_by_cause");
      throw NothingReplayed.of(
          trace,
          Maps.toMap(skipped.document().keySet(), cause -> Math.round(skipped.number(cause))));
    }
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
