package ctldsim.controller.backfill;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.license.LicensePlan;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.reservation.ReservedNodes;
import ctldsim.controller.sched.Proposal;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Placement;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.Plan;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives one job after another the earliest start that delays none of those before it. */
final class Planner {
  enum Outcome {
    STARTED,
    PLANNED,
    NEITHER
  }

  /**
   * The start that a job was planned for, or {@code Clock.NEVER}.
   *
   * @param nextPlan when an earlier plan next needs its nodes
   */
  record PlannedStart(long start, long nextPlan) {}

  private record Announced(QueueEntry entry, long start) {}

  private static final PlannedStart UNPLANNED = new PlannedStart(Clock.NEVER, Clock.NEVER);

  private final BackfillPass.Parts parts;
  private final BackfillSettings settings;
  private final ReservedNodes reservations;
  private final @Nullable LicensePlan licenses;
  private final long now;
  private final boolean mayStart;
  private final boolean skipsHopelessTrials;
  private final TimeSlotTable slots;
  private final BitSet plannedNodes = new BitSet();

  /** For each job, the earliest start that it was given, and the entry that gave it. */
  private final Map<Job, Announced> announced = new HashMap<>();

  private final FreeCpuBound freeCpus;
  private final CrowdedStarts crowded;
  private long holdsUntil = Clock.NEVER;
  private long plansOnOpenNodes;
  private long plansSought;
  private PlannedStart lastPlanned = UNPLANNED;

  /** Unless it {@code mayStart}, it only plans a job that could start now. */
  Planner(BackfillPass.Parts parts, boolean mayStart) {
    this.mayStart = mayStart;
    this.parts = parts;
    this.settings = parts.settings();
    this.reservations = parts.policies().reservations().nodes();
    this.licenses = parts.policies().licenses().newPlan();
    this.now = parts.context().now();
    this.skipsHopelessTrials = parts.context().shortcuts().skipsRepeatedWork();
    this.slots = new TimeSlotTable(now, parts.context().nodes().available());
    this.crowded = new CrowdedStarts(now);
    this.freeCpus = new FreeCpuBound(parts.context().nodes());
  }

  BitSet plannedNodes() {
    return plannedNodes;
  }

  /**
   * How many plans have taken a node that has a free core now. No other can be in the way of a
   * start now.
   */
  long plansOnOpenNodes() {
    return plansOnOpenNodes;
  }

  /** Until when the mere passing of time would change nothing that was worked out here. */
  long holdsUntil() {
    return Math.min(Math.min(holdsUntil, slots.nextBoundary(now)), parts.forecast().holdsUntil());
  }

  /**
   * Whether the plans so far leave room for the job to start now. Later plans can only take room
   * away.
   */
  boolean leavesRoomNow(QueueEntry entry) {
    if (!parts.placer().preemptor().candidatesFor(entry).isEmpty()) {
      return true;
    }
    Demand demand = entry.demand();
    long end = now + entry.leastLength();
    if (demand.claim() != NodeClaim.SHARED_CPUS
        && !demand.mayExceedFreeCpus()
        && freeCpus.cpusUntil(end) < demand.leastCpus()) {
      return false;
    }
    BitSet candidates = slots.unplanned(demand.allowedNodes(), now, end);
    return !candidates.isEmpty()
        && parts.forecast().hasRoomNow(demand, entry.job().user(), candidates);
  }

  boolean plansLicenses() {
    return licenses != null;
  }

  long plansSought() {
    return plansSought;
  }

  /** Plans a component of a heterogeneous job, and starts nothing. */
  PlannedStart planOnly(QueueEntry entry, long notBefore) {
    lastPlanned = UNPLANNED;
    consider(entry, notBefore, /* mayStart= */ false);
    return lastPlanned;
  }

  Outcome consider(QueueEntry entry) {
    return consider(entry, now, mayStart);
  }

  @CanIgnoreReturnValue
  private Outcome consider(QueueEntry entry, long notBefore, boolean mayStart) {
    plansSought++;
    BitSet allowed = entry.demand().allowedNodes();
    long length = entry.leastLength();
    ImmutableSet<Job> victims =
        ImmutableSet.copyOf(parts.placer().preemptor().candidatesFor(entry));
    int fewest = entry.demand().fewestNodes();
    long horizon = now + settings.window();
    long trial = Math.max(notBefore, parts.policies().reservations().earliestStart(entry));
    if (skipsHopelessTrials && trial == now) {
      trial = firstTrialWithEnoughNodes(entry, allowed);
    }
    TimeSlotTable.Scan scan = slots.scan(allowed);
    while (trial <= horizon) {
      long licensed = firstWithLicenses(entry, trial);
      if (licensed > trial) {
        if (trial == now && mayStart) {
          parts.context().jobs().setObstacle(entry.job(), LicensePlan.IN_THE_WAY);
        }
        trial = licensed;
        continue;
      }
      BitSet candidates =
          skipsHopelessTrials && trial > now
              ? scan.unplanned(trial, trial + length)
              : slots.unplanned(allowed, trial, trial + length);
      long tooFewUntil =
          skipsHopelessTrials && candidates.cardinality() < fewest
              ? slots.tooFewUntil(allowed, trial, trial + length, fewest)
              : trial;
      long later = nextChance(allowed, Math.max(trial, tooFewUntil - 1));
      StartForecast.Start found =
          tooFewUntil > trial ? null : forecast(entry, candidates, trial, later, victims);
      long start = found == null ? Clock.NEVER : Math.max(found.time(), trial);
      if (found != null && parts.showsPlans()) {
        parts.placer().trials().notePlan(entry.job(), entry.demand(), found.placement().nodes());
      }
      if (found == null || start > later) {
        trial = later;
      } else if (start == now && !mayStart) {
        return plan(entry, found.placement().nodes(), now, length);
      } else if (start == now && found.preempts()) {
        parts
            .placer()
            .preemptor()
            .propose(entry, candidates)
            .flatMap(parts.placer()::commit)
            .ifPresent(obstacle -> parts.context().jobs().setObstacle(entry.job(), obstacle));
        parts.context().passes().somethingChanged(); // The main scheduler may give another reason.
        return plan(entry, found.placement().nodes(), now, length);
      } else if (start == now) {
        return startNow(entry, found.placement());
      } else if (parts
          .policies()
          .accounting()
          .limits()
          .isBelowPriorityThreshold(entry.job(), entry.partition())) {
        return leaveUnplanned(entry, Clock.NEVER, null);
      } else if (entry.isDrawnIn()
          && !parts.context().conf().has(ConfWord.BF_ALLOW_MAGNETIC_SLOT)) {
        return leaveUnplanned(entry, Clock.NEVER, null);
      } else if (start > horizon
          || parts.policies().accounting().qosFlags().reservesNothing(entry.job().request())) {
        return leaveUnplanned(
            entry, start > horizon ? start : Clock.NEVER, new Plan(start, ImmutableList.of()));
      } else if (isFree(entry, found.placement().nodes(), start, length)) {
        return plan(entry, found.placement().nodes(), start, length);
      } else {
        trial = start > trial ? start : trial + settings.resolution();
      }
    }
    return leaveUnplanned(entry, trial, null);
  }

  /** Skips the trials for which the plans so far leave too few nodes, whatever runs on them. */
  private long firstTrialWithEnoughNodes(QueueEntry entry, BitSet allowed) {
    long until = crowded.until(entry);
    long trial = until > now ? nextChance(allowed, until - 1) : now;
    while (trial <= now + settings.window()) {
      long next =
          slots.tooFewUntil(
              allowed, trial, trial + entry.leastLength(), entry.demand().fewestNodes());
      if (next == trial) {
        break;
      }
      until = next;
      trial = nextChance(allowed, until - 1);
    }
    crowded.note(entry, until);
    return trial;
  }

  private long firstWithLicenses(QueueEntry entry, long from) {
    return licenses == null
        ? from
        : licenses.firstFree(entry.job(), entry.reservation(), from, entry.leastLength());
  }

  /** The next moment at which a plan or a reservation lets go of nodes. */
  private long nextChance(BitSet nodes, long time) {
    long release = slots.nextRelease(nodes, time);
    return time > now + settings.window()
        ? release
        : Math.min(release, reservations.nextEndAfter(time));
  }

  private StartForecast.@Nullable Start forecast(
      QueueEntry entry, BitSet candidates, long trial, long later, ImmutableSet<Job> victims) {
    Job job = entry.job();
    long end = trial + entry.leastLength();
    reservations.restrict(candidates, entry, trial, end);
    if (skipsHopelessTrials
        && later < Clock.NEVER
        && victims.isEmpty()
        && !parts.forecast().hasRoomBy(later, entry.demand(), job.user(), candidates)) {
      return null;
    }
    if (trial == now) {
      holdsUntil = Math.min(holdsUntil, slots.nextPlanOn(candidates, end) - entry.leastLength());
    }
    return parts
        .forecast()
        .earliest(
            reservations.demandOf(entry, trial, end),
            job.user(),
            candidates,
            new StartForecast.Search(trial, later, victims))
        .orElse(null);
  }

  private boolean isFree(QueueEntry entry, BitSet nodes, long start, long length) {
    BitSet unreserved = NodeSets.copy(nodes);
    reservations.restrict(unreserved, entry, start, start + length);
    return unreserved.equals(nodes)
        && firstWithLicenses(entry, start) == start
        && !slots.collides(nodes, settings.roundDown(start), settings.roundUp(start + length));
  }

  private Outcome startNow(QueueEntry entry, Placement placement) {
    long nextPlan =
        entry.job().request().timeMin().isPresent()
            ? slots.nextPlanOn(placement.nodes(), now)
            : Clock.NEVER;
    Proposal start =
        parts.placer().proposeStart(entry, placement, Allocation.Source.BACKFILL, nextPlan);
    Optional<Obstacle> overLimit = parts.placer().commit(start);
    overLimit.ifPresent(obstacle -> parts.context().jobs().setObstacle(entry.job(), obstacle));
    return overLimit.isEmpty() ? Outcome.STARTED : Outcome.NEITHER;
  }

  /** The nodes are planned whole, even for a job that needs one CPU of them. */
  private Outcome plan(QueueEntry entry, BitSet nodes, long start, long length) {
    if (entry.isComponent()) {
      lastPlanned = new PlannedStart(start, slots.nextPlanOn(nodes, start));
    }
    slots.plan(nodes, settings.roundDown(start), settings.roundUp(start + length));
    freeCpus.plan(nodes, settings.roundDown(start));
    if (licenses != null) {
      licenses.add(entry.job(), entry.reservation(), start, start + length);
    }
    plansOnOpenNodes += nodes.intersects(parts.context().nodes().free().open()) ? 1 : 0;
    if (parts.showsPlans()) {

      if (announce(entry, new Plan(start, parts.context().nodes().namesOf(nodes)))) {
        plannedNodes.or(nodes);
      }
    }
    return Outcome.PLANNED;
  }

  /** Beyond {@code bf_window} nothing is planned, until the window has moved that far. */
  private Outcome leaveUnplanned(QueueEntry entry, long start, @Nullable Plan shown) {
    holdsUntil = Math.min(holdsUntil, start == Clock.NEVER ? start : start - settings.window());
    if (parts.showsPlans()) {
      announce(entry, shown);
    }
    return Outcome.NEITHER;
  }

  /**
   * A job with several partitions shows the earliest of its plans, and only that marks its nodes as
   * PLANNED. An array shows the start of its first task and the nodes of its last.
   *
   * @return whether this plan's nodes are marked
   */
  @CanIgnoreReturnValue
  private boolean announce(QueueEntry entry, @Nullable Plan plan) {
    Job job = entry.job();
    Announced before = announced.get(job);
    long start = plan == null ? Clock.NEVER : plan.start();
    if (before == null || start < before.start()) {
      announced.put(job, new Announced(entry, start));
      job.setPlan(plan);
      return true;
    }
    boolean isNextTask = before.entry().equals(entry) && plan != null && !plan.nodes().isEmpty();
    if (isNextTask) {
      job.setPlan(new Plan(before.start(), requireNonNull(plan).nodes()));
    }
    return isNextTask;
  }
}
