package ctldsim.controller.backfill;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.backfill.StartForecast.Start;
import ctldsim.controller.job.Job;
import ctldsim.controller.license.LicensePlan;
import ctldsim.controller.node.SparseNodeSet;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.reservation.ReservedNodes;
import ctldsim.controller.sched.Proposal;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.LeastRoom;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.Plan;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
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

  private final BackfillPass.Parts parts;
  private final BackfillSettings settings;
  private final ReservedNodes reservations;
  private final @Nullable LicensePlan licenses;
  private final long now;
  private final long horizon;
  private final boolean mayStart;
  private final boolean preempts;
  private final boolean countsRoom;
  private final ShownPlans shown = new ShownPlans();
  private PlanTable plans;
  private Trials trials;
  private PlanConflicts conflicts;
  private FreeCpuBound freeCpus;
  private boolean countsOnThisSecond;
  private long holdsUntil = Clock.NEVER;
  private long plansSought;
  private long lastStart = Clock.NEVER;
  private long lastNextPlan = Clock.NEVER;

  /** Unless it {@code mayStart}, it only plans a job that could start now. */
  Planner(BackfillPass.Parts parts, boolean mayStart) {
    this.mayStart = mayStart;
    this.parts = parts;
    this.countsRoom = parts.context().shortcuts().takes(Shortcut.COUNT_ROOM);
    this.preempts = parts.placer().preemptor().isEnabled();
    this.settings = parts.settings();
    this.reservations = parts.policies().reservations().nodes();
    this.licenses = parts.policies().licenses().newPlan();
    this.now = parts.context().now();
    this.horizon = now + settings.window();
    this.plans = new PlanTable(now, parts.context().nodes());
    this.trials = new Trials(parts, plans);
    this.conflicts = new PlanConflicts(parts, plans);
    this.freeCpus = new FreeCpuBound(parts.context().nodes());
  }

  /**
   * Goes on from the plans of an {@code earlier} pass, which still stand. It has none of its own.
   */
  void takeOver(Planner earlier) {
    plans = earlier.plans;
    trials = new Trials(parts, plans);
    conflicts = new PlanConflicts(parts, plans);
    freeCpus = earlier.freeCpus;
  }

  /** Whether some job was found to fit at once, so that a later pass would plan it otherwise. */
  boolean countsOnThisSecond() {
    return countsOnThisSecond;
  }

  BitSet plannedNodes() {
    return shown.plannedNodes();
  }

  /** See {@link FreeCpuBound#plansOnOpenNodes}. */
  long plansOnOpenNodes() {
    return freeCpus.plansOnOpenNodes();
  }

  /** Until when the mere passing of time would change nothing that was worked out here. */
  long holdsUntil() {
    return Math.min(Math.min(holdsUntil, plans.firstBoundary()), parts.forecast().holdsUntil());
  }

  /**
   * Whether the plans so far leave room for the job to start now. Later plans can only take room
   * away.
   */
  boolean leavesRoomNow(QueueEntry entry) {
    if (mayPreemptFor(entry)) {
      return true;
    }
    Demand demand = entry.demand();
    return (!demand.needsFreeCpus()
            || freeCpus.cpusUntil(now + entry.leastLength()) >= demand.leastCpus())
        && trials.mayHaveRoomNow(entry);
  }

  private boolean mayPreemptFor(QueueEntry entry) {
    return parts.placer().preemptor().mayPreemptFor(entry);
  }

  /** The same by the nodes' offers, which are dearer, where they know more than a count. */
  boolean offersRoomNow(QueueEntry entry) {
    return mayPreemptFor(entry)
        || (countsRoom && LeastRoom.nearlyDecides(entry.demand()))
        || parts
            .forecast()
            .hasRoomNow(
                entry.demand(), entry.job().user(), BitSet.valueOf(trials.now(entry).candidates()));
  }

  /** Whether the plans so far leave it possible that the job's plan begins by {@code time}. */
  boolean mayHaveRoomBy(QueueEntry entry, long time) {
    return trials.mayHaveRoomBy(entry, time);
  }

  boolean plansLicenses() {
    return licenses != null;
  }

  long plansSought() {
    return plansSought;
  }

  /** Plans a component of a heterogeneous job, and starts nothing. */
  PlannedStart planOnly(QueueEntry entry, long notBefore) {
    lastNextPlan = Clock.NEVER;
    consider(entry, notBefore, /* mayStart= */ false, Set.of());
    return new PlannedStart(lastStart, lastNextPlan);
  }

  /** The start that the job last considered was planned for, or {@code Clock.NEVER}. */
  long lastStart() {
    return lastStart;
  }

  Outcome consider(QueueEntry entry) {
    return consider(entry, now, mayStart, Set.of());
  }

  /** The same for a job that came up before the {@link LatePlans overtakers} started. */
  void considerBefore(Set<Job> overtakers, QueueEntry entry) {
    consider(entry, now, mayStart, overtakers);
  }

  /** Starts the job if the plans so far let it, and otherwise plans nothing. */
  boolean startsNow(QueueEntry entry) {
    plansSought++;
    StartForecast.Search atOnce = new StartForecast.Search(now, now, ImmutableSet.of(), Set.of());
    Start found = forecast(entry, trials.now(entry).candidates(), atOnce);
    return found != null && found.time() == now && startNow(entry, found) == Outcome.STARTED;
  }

  /** Tries the job at one moment after another, from {@code notBefore} to the end of the window. */
  @CanIgnoreReturnValue
  private Outcome consider(
      QueueEntry entry, long notBefore, boolean mayStart, Set<Job> overtakers) {
    plansSought++;
    lastStart = Clock.NEVER;
    ImmutableSet<Job> victims =
        preempts
            ? ImmutableSet.copyOf(parts.placer().preemptor().candidatesFor(entry))
            : ImmutableSet.of();
    long first = Math.max(notBefore, parts.policies().reservations().earliestStart(entry));
    if (first == now && mayStart && firstWithLicenses(entry, now) > now) {
      parts.context().jobs().setObstacle(entry.job(), LicensePlan.IN_THE_WAY);
    }
    Start bySuspending = first == now && mayStart ? startBySuspending(entry) : null;
    if (bySuspending != null) {
      return startNow(entry, bySuspending);
    }
    Trial trial = trialFrom(first, entry, victims);
    while (trial.time() <= horizon) {
      long time = trial.time();
      long next = Math.min(trial.nextRelease(), reservations.nextEndAfter(time));
      long[] candidates = conflicts.openIn(trial, entry);
      Start found =
          forecast(entry, candidates, new StartForecast.Search(time, next, victims, overtakers));
      if (found != null && found.time() <= next) {
        Outcome outcome =
            found.time() == now
                ? takeNow(entry, found, candidates, mayStart)
                : planLater(entry, found, time);
        if (outcome != null) {
          return outcome;
        }
        next = found.time() > time ? found.time() : time + settings.resolution();
      }
      trial = trialFrom(next, entry, victims);
    }
    return leaveUnplanned(entry, trial.time(), null);
  }

  /** A start now on the CPUs of jobs that it suspends (scenario backfill-suspends-jobs). */
  private @Nullable Start startBySuspending(QueueEntry entry) {
    if (!parts.placer().preemptor().maySuspendFor(entry) || firstWithLicenses(entry, now) > now) {
      return null;
    }
    long[] unplanned = trials.now(entry).candidates();
    BitSet open = BitSet.valueOf(conflicts.unreserved(unplanned, entry, now));
    BitSet clear = parts.context().nodes().withoutCompleting(open);
    return parts
        .placer()
        .preemptor()
        .placeBySuspending(entry, clear)
        .map(place -> new Start(now, place, /* preempts= */ true))
        .orElse(null);
  }

  /** The first trial from {@code time} on in which the job's licenses are free. */
  private Trial trialFrom(long time, QueueEntry entry, ImmutableSet<Job> victims) {
    long licensed = firstWithLicenses(entry, time);
    while (true) {
      Trial trial = trials.from(licensed, entry, !victims.isEmpty());
      licensed = trial.time() > horizon ? trial.time() : firstWithLicenses(entry, trial.time());
      if (licensed == trial.time()) {
        return trial;
      }
    }
  }

  private long firstWithLicenses(QueueEntry entry, long from) {
    return licenses == null
        ? from
        : licenses.firstFree(entry.job(), entry.reservation(), from, entry.leastLength());
  }

  private @Nullable Start forecast(
      QueueEntry entry, long[] candidates, StartForecast.Search search) {
    long end = search.from() + entry.leastLength();
    if (search.from() == now) {
      holdsUntil =
          Math.min(
              holdsUntil, conflicts.nextPlanAgainst(entry, candidates, end) - entry.leastLength());
    }
    Demand demand = reservations.demandOf(entry, search.from(), end);
    Start found = parts.forecast().earliest(demand, entry.job().user(), candidates, search);
    countsOnThisSecond |= found != null && found.time() <= now + 1;
    if (found != null && parts.showsPlans()) {
      parts.placer().trials().notePlan(entry.job(), entry.demand(), found.placement().nodes());
    }
    return found;
  }

  private Outcome takeNow(QueueEntry entry, Start found, long[] candidates, boolean mayStart) {
    if (mayStart && !found.preempts()) {
      return startNow(entry, found);
    }
    if (mayStart) {
      parts
          .placer()
          .preemptor()
          .propose(entry, BitSet.valueOf(candidates))
          .flatMap(this::commit)
          .ifPresent(obstacle -> parts.context().jobs().setObstacle(entry.job(), obstacle));
      parts.context().passes().somethingChanged(); // The main scheduler may give another reason.
    }
    return plan(entry, found);
  }

  /**
   * Plans what the trial at {@code trialTime} has found. Null if something else has the job's nodes
   * or licenses before it would end.
   */
  private @Nullable Outcome planLater(QueueEntry entry, Start found, long trialTime) {
    long start = found.time();
    AccountingPolicy accounting = parts.policies().accounting();
    if (accounting.limits().isBelowPriorityThreshold(entry.inQos(), entry.partition())
        || (entry.isDrawnIn() && !parts.context().conf().has(ConfWord.BF_ALLOW_MAGNETIC_SLOT))) {
      return leaveUnplanned(entry, Clock.NEVER, null);
    }
    if (start > horizon || accounting.qosFlags().reservesNothing(entry.inQos().request())) {
      return leaveUnplanned(
          entry, start > horizon ? start : Clock.NEVER, new Plan(start, ImmutableList.of()));
    }
    boolean isFree =
        conflicts.isFree(entry, found, trialTime) && firstWithLicenses(entry, start) == start;
    return isFree ? plan(entry, found) : null;
  }

  private long[] wordsOf(Start found) {
    return conflicts.wordsOf(found.placement().sparseNodes());
  }

  private Outcome startNow(QueueEntry entry, Start found) {
    long nextPlan =
        entry.job().request().timeMin().isPresent()
            ? conflicts.nextPlanAgainst(entry, wordsOf(found), now)
            : Clock.NEVER;
    Proposal start =
        parts.placer().proposeStart(entry, found.placement(), Allocation.Source.BACKFILL, nextPlan);
    Optional<Obstacle> overLimit = commit(start);
    overLimit.ifPresent(obstacle -> parts.context().jobs().setObstacle(entry.job(), obstacle));
    return overLimit.isEmpty() ? Outcome.STARTED : Outcome.NEITHER;
  }

  /**
   * Every start and preemption of a pass comes through here. The shortcuts count on room that only
   * shrinks, but a preemption gives some back, and so may gang scheduling at any start.
   */
  Optional<Obstacle> commit(Proposal proposal) {
    Optional<Obstacle> obstacle = parts.placer().commit(proposal);
    if (proposal instanceof Proposal.Preempt || parts.context().conf().has(ConfWord.GANG)) {
      trials.forgetShortages();
      freeCpus = new FreeCpuBound(parts.context().nodes());
    }
    return obstacle;
  }

  /** The nodes are planned whole, even for a job that needs one CPU of them. */
  private Outcome plan(QueueEntry entry, Start found) {
    long start = found.time();
    long length = entry.leastLength();
    lastStart = start;
    if (entry.isComponent()) {
      lastNextPlan = plans.nextPlanOn(wordsOf(found), start);
    }
    SparseNodeSet taken = conflicts.takenBy(entry, found);
    freeCpus.plan(taken, settings.roundDown(start));
    plans.plan(taken, settings.roundDown(start), settings.roundUp(start + length));
    if (licenses != null) {
      // They come free together with its nodes (scenario backfill-plans-licenses).
      licenses.add(entry.job(), entry.reservation(), start, settings.roundUp(start + length));
    }
    if (parts.showsPlans()) {
      BitSet nodes = taken.toBitSet();
      shown.show(entry, new Plan(start, parts.context().nodes().namesOf(nodes)), nodes);
    }
    return Outcome.PLANNED;
  }

  /** Beyond {@code bf_window} nothing is planned, until the window has moved that far. */
  private Outcome leaveUnplanned(QueueEntry entry, long start, @Nullable Plan plan) {
    holdsUntil = Math.min(holdsUntil, start == Clock.NEVER ? start : start - settings.window());
    if (parts.showsPlans()) {
      shown.show(entry, plan, new BitSet(0));
    }
    return Outcome.NEITHER;
  }
}
