package ctldsim.controller.accounting;

import com.google.common.math.LongMath;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.slurmdbd.DecayedUsage;
import ctldsim.controller.slurmdbd.UsageLedger;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.Obstacle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Tests one job against one limit. */
final class LimitRules {
  /**
   * What a job would take.
   *
   * @param nodes those chosen for it, or none before they are
   * @param timeLimit absent if neither the job nor its partition has one
   * @param usageFactor what its minutes are multiplied by
   */
  record Demand(Tres tres, List<String> nodes, OptionalLong timeLimit, double usageFactor) {
    Demand(Tres tres, List<String> nodes, OptionalLong timeLimit) {
      this(tres, nodes, timeLimit, 1);
    }
  }

  private final UsageLedger ledger;
  private final boolean safe;

  /** With {@code safe}, a job starts only if what is left of a budget covers its time limit. */
  LimitRules(UsageLedger ledger, boolean safe) {
    this.ledger = ledger;
    this.safe = safe;
  }

  /** Why the job could not run under {@code bound} even if no other job did. */
  Optional<Obstacle> alone(Bound bound, Demand demand) {
    long wanted = TresCatalog.amount(demand.tres(), bound.tres());
    return switch (bound.limit().measure()) {
      case RUNNING_JOBS, SUBMITTED_JOBS, ACCRUING_JOBS, PRIORITY_TO_RESERVE -> Optional.empty();
      case TIME_LIMIT, WALL_USED -> over(bound, demand.timeLimit().orElse(0), "");
      case TRES -> over(bound, wanted, "");
      case TRES_PER_NODE ->
          over(bound, wanted / Math.max(1, demand.tres().nodes()), " on each node");
      case MINUTES_USED, MINUTES_AHEAD -> over(bound, minutes(bound, demand), " in minutes");
      case LEAST_TRES ->
          wanted < bound.amount()
              ? Optional.of(bound.obstacle(() -> "the job asks for only " + bound.show(wanted)))
              : Optional.empty();
    };
  }

  /** Why the job cannot start now. */
  Optional<Obstacle> firstObstacle(List<Bound> bounds, Demand demand) {
    Optional<Obstacle> obstacle = firstEarlyObstacle(bounds, demand);
    for (Bound bound : bounds) {
      if (obstacle.isEmpty() && bound.limit().isPerTres()) {
        obstacle = now(bound, demand);
      }
    }
    return obstacle;
  }

  /** Why the job cannot start, by the limits that Slurm tests first: jobs, time and node count. */
  Optional<Obstacle> firstEarlyObstacle(List<Bound> bounds, Demand demand) {
    for (Bound bound : bounds) {
      Optional<Obstacle> obstacle = Optional.empty();
      if (!bound.limit().isPerTres()) {
        obstacle = now(bound, demand);
      } else if (bound.limit().measure() == Limit.Measure.TRES
          && bound.tres().equals(TresNames.NODE)) {
        obstacle = alone(bound, demand);
      }
      if (obstacle.isPresent()) {
        return obstacle;
      }
    }
    return Optional.empty();
  }

  private Optional<Obstacle> now(Bound bound, Demand demand) {
    if (bound.limit().scope() == Limit.Scope.JOB) {
      return alone(bound, demand);
    }
    JobCounts tally = bound.tally();
    return switch (bound.limit().measure()) {
      case RUNNING_JOBS -> together(bound, tally.running().size(), 1, "running");
      case TRES ->
          bound.tres().equals(TresNames.NODE)
              ? nodesTogether(bound, demand)
              : together(
                  bound,
                  tally.held(bound.tres()),
                  TresCatalog.amount(demand.tres(), bound.tres()),
                  "in use");
      case MINUTES_AHEAD ->
          together(
              bound,
              tally.minutesAhead(bound.tres(), ledger.chargedUntil()),
              minutes(bound, demand),
              "promised to running jobs");
      case MINUTES_USED -> budget(bound, minutes(bound, demand));
      case WALL_USED -> budget(bound, demand.timeLimit().orElse(0));
      case SUBMITTED_JOBS,
          ACCRUING_JOBS,
          PRIORITY_TO_RESERVE,
          TIME_LIMIT,
          TRES_PER_NODE,
          LEAST_TRES ->
          Optional.empty();
    };
  }

  /**
   * Why a running job must end: GrpTRESMins or GrpWall is spent. With {@code safe} none is ended.
   */
  Optional<Obstacle> spent(Bound bound) {
    return bound.limit().isBudget() && !safe ? budget(bound, 1) : Optional.empty();
  }

  private Optional<Obstacle> budget(Bound bound, long wanted) {
    DecayedUsage usage = bound.usage().get();
    boolean wall = bound.limit().isDuration();
    long used = (long) (wall ? usage.wallSeconds() : usage.tresSeconds(bound.tres()) / 60);
    if (used >= bound.amount() && (wall || wanted > 0)) {
      return Optional.of(bound.obstacle(() -> "its jobs have used " + bound.show(used)));
    }
    long ahead =
        wall || !safe ? 0 : bound.tally().minutesAhead(bound.tres(), ledger.chargedUntil());
    return safe ? together(bound, used + ahead, wanted, "used or promised") : Optional.empty();
  }

  private static Optional<Obstacle> nodesTogether(Bound bound, Demand demand) {
    Set<String> inUse = bound.tally().nodes();
    // Before its nodes are chosen, assume that the job will share the nodes already in use.
    long more =
        demand.nodes().isEmpty()
            ? demand.tres().nodes() - (hasRoomOn(bound) ? inUse.size() : 0)
            : demand.nodes().stream().filter(node -> !inUse.contains(node)).count();
    return together(bound, inUse.size(), more, "in use");
  }

  private static boolean hasRoomOn(Bound bound) {
    return bound.tally().running().stream()
        .anyMatch(job -> job.allocation().claim() != NodeClaim.WHOLE_NODES);
  }

  static Optional<Obstacle> together(Bound bound, long counted, long more, String state) {
    if (more <= 0 || counted + more <= bound.amount()) {
      return Optional.empty();
    }
    return Optional.of(
        bound.obstacle(
            () ->
                "the job would add "
                    + bound.show(more)
                    + " to the "
                    + bound.show(counted)
                    + " "
                    + state));
  }

  private static Optional<Obstacle> over(Bound bound, long wanted, String unit) {
    return wanted > bound.amount()
        ? Optional.of(bound.obstacle(() -> "the job asks for " + bound.show(wanted) + unit))
        : Optional.empty();
  }

  private static long minutes(Bound bound, Demand demand) {
    long amount = TresCatalog.amount(demand.tres(), bound.tres());
    long minutes = demand.timeLimit().orElse(0) / 60;
    return Math.min(
        Clock.NEVER,
        LongMath.saturatedMultiply(amount, (long) ((double) minutes * demand.usageFactor())));
  }
}
