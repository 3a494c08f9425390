package ctldsim.controller.queue;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Demands;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.Sizing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The eligible jobs, in order. Slurm builds this anew for each pass. Here a job is looked at again
 * only when something that it depends on has changed, which comes to the same.
 */
public final class JobQueue implements JobListener {
  /** What an entry's demand and its place in the order are worked out from, besides its job. */
  private static final ImmutableSet<Change> ENTRIES_DEPEND_ON =
      ImmutableSet.of(Change.PARTITION, Change.ACCOUNTING, Change.NODE_DESCRIPTION);

  private final Context context;
  private final Eligibility eligibility;
  private final HopelessJobs hopeless;
  private final PairedTasks pairedTasks;
  private final Demands demands;
  private final Reservations reservations;
  private final ToLongFunction<Job> preemptionRank;
  private final OrderedEntries entries = new OrderedEntries();
  private final Map<Job, List<QueueEntry>> entriesOf = new HashMap<>();
  private final Followers followers = new Followers(entries);
  private final StaleJobs stale;
  private boolean prioritiesChanged;

  public JobQueue(
      Context context,
      Eligibility eligibility,
      HopelessJobs hopeless,
      PairedTasks pairedTasks,
      Demands demands,
      Reservations reservations,
      ToLongFunction<Job> preemptionRank) {
    this.context = context;
    this.eligibility = eligibility;
    this.hopeless = hopeless;
    this.pairedTasks = pairedTasks;
    this.demands = demands;
    this.reservations = reservations;
    this.preemptionRank = preemptionRank;
    this.stale = new StaleJobs(context.jobs());
    context.jobs().listen(Scope.PENDING, this);
    context.jobs().listenToPriorities(() -> prioritiesChanged = true);
    eligibility.reportChanges(stale, ENTRIES_DEPEND_ON);
    reservations.listenToChoices(stale::addAllPending);
  }

  @Override
  public void changed(Job job, JobChanged change) {
    JobCause cause = change.cause();
    if (cause == JobCause.ELIGIBLE || cause == JobCause.TASKS_LEFT) {
      return;
    }
    leave(job);
    if (change.after().isPending()) {
      stale.add(job);
    }
  }

  /**
   * Brings the queue up to date, as the start of a pass does. Jobs are judged in the order of their
   * ids, so one that is ended here ends its dependents in the same pass.
   */
  public void refresh() {
    if (prioritiesChanged) {
      prioritiesChanged = false;
      followers.beforeSorting();
      entries.sortByPresentPriorities();
      followers.afterSorting();
    }
    stale.catchUp(context.now());
    for (Job job = nextToJudge(-1); job != null; job = nextToJudge(job.id())) {
      pairedTasks.splitOff(job, this::refresh);
      refresh(job);
    }
  }

  /** Has the next pass give the job its reason anew. */
  public void judgeAgain(Job job) {
    stale.add(job);
  }

  private @Nullable Job nextToJudge(long afterId) {
    return context.shortcuts().skipsRepeatedWork()
        ? stale.firstAfter(afterId)
        : context.jobs().pending().stream()
            .filter(job -> job.id() > afterId)
            .min(Comparator.comparingLong(Job::id))
            .orElse(null);
  }

  /** Lets one job enter the queue if it may, and otherwise gives it its reason or ends it. */
  public void refresh(Job job) {
    boolean keepsReasonOfLastPass = !stale.contains(job) && !entriesOf(job).isEmpty();
    if (!pairedTasks.hasTasksLeft(job)) {
      stale.remove(job);
    }
    leave(job);
    JobStatus status = job.status();
    if (!status.isPending() || status.completing() || status.hold() != Hold.NONE) {
      return;
    }
    Optional<Obstacle> own = eligibility.ownObstacle(job);
    own.ifPresent(found -> hopeless.endIfHopeless(job, found));
    if (!job.status().isPending()) {
      return;
    }
    stale.addAt(eligibility.nextChange(job), job);
    Optional<Obstacle> obstacle = own.isPresent() ? own : enter(job);
    if (obstacle.isPresent()) {
      context.jobs().setObstacle(job, obstacle.get());
    } else if (!keepsReasonOfLastPass && Eligibility.lapses(job.obstacle().reason())) {
      context.jobs().setObstacle(job, Obstacle.NONE);
    }
  }

  private void noteEligible(Job job) {
    JobStatus status = job.status();
    if (status.eligibleTime() == Clock.UNSET) {
      long since =
          status.beginTime() != Clock.UNSET && job.request().dependency() == null
              ? status.beginTime()
              : context.now();
      context
          .jobs()
          .change(
              job,
              status.toBuilder().eligibleTime(Math.max(since, status.submitTime())).build(),
              JobCause.ELIGIBLE);
    }
  }

  /**
   * Enters the job in each partition that would have it; if none would, says why. The last
   * partition that objects gives the reason, unless that lapses in a later one.
   */
  private Optional<Obstacle> enter(Job job) {
    noteEligible(job);
    List<QueueEntry> own = new ArrayList<>(1);
    Obstacle verdict = null;
    for (Partition partition : context.partitions().named(job.request().partitions())) {
      job.trial().lookedAt(partition.name());
      for (Job inQos : job.inEachQos()) {
        Optional<Obstacle> obstacle = eligibility.obstacleIn(inQos, partition);
        if (obstacle.isEmpty()) {
          obstacle = addEntry(job, inQos, partition, own);
        }
        if (obstacle.isPresent()) {
          verdict = obstacle.get();
        } else if (verdict != null && Eligibility.lapses(verdict.reason())) {
          verdict = Obstacle.NONE;
        }
      }
    }
    for (QueueEntry entry : own) {
      entry.setVerdictOfLimits(verdict);
      entries.add(entry);
      followers.entered(entry);
    }
    entriesOf.put(job, own);
    if (own.isEmpty()) {
      return Optional.ofNullable(verdict);
    }
    Partition last = Collections.max(own).partition();
    job.trial().lookedAt(last.name());
    job.trial().sized(MemoryLimits.of(job.status(), last, context.conf()).sizing());
    return Optional.empty();
  }

  private Optional<Obstacle> addEntry(
      Job job, Job inQos, Partition partition, List<QueueEntry> own) {
    Sizing sizing = MemoryLimits.of(job.status(), partition, context.conf()).sizing();
    try {
      Demand demand = demands.inQueue(job, sizing, partition);
      List<@Nullable String> choices = reservations.toTry(job.status());
      for (String reservation : choices) {
        own.add(
            new QueueEntry(
                job,
                inQos,
                demand,
                reservation,
                choices.size() > 1,
                preemptionRank.applyAsLong(job),
                own.size(),
                eligibility.obstacleToMainScheduler(inQos, partition)));
      }
      return Optional.empty();
    } catch (SlurmRefusal nodeOrFeatureIsGone) {
      return Optional.of(
          new Obstacle(
              PendingReason.BAD_CONSTRAINTS, () -> "a node or a feature that it names is gone"));
    }
  }

  private void leave(Job job) {
    List<QueueEntry> own = entriesOf.remove(job);
    for (int place = 0; own != null && place < own.size(); place++) {
      entries.remove(own.get(place));
      followers.left(own.get(place));
    }
  }

  public Followers followers() {
    return followers;
  }

  public boolean isEmpty() {
    return entries.first() == null;
  }

  public int size() {
    return entries.size();
  }

  public @Nullable QueueEntry first() {
    return entries.first();
  }

  /** The entry behind {@code entry}, which may have left the queue meanwhile. */
  public @Nullable QueueEntry after(QueueEntry entry) {
    return entries.after(entry);
  }

  /** The entry that stands so many {@code places} behind {@code entry}, which is in the queue. */
  public QueueEntry behind(QueueEntry entry, int places) {
    return requireNonNull(entries.at(entries.placeOf(entry) + places));
  }

  /** Whether {@code entry} is still to be tried, as an array's is while it has waiting tasks. */
  public boolean contains(QueueEntry entry) {
    return entries.contains(entry);
  }

  public List<QueueEntry> entriesOf(Job job) {
    return entriesOf.getOrDefault(job, List.of());
  }

  /** The first job that sorts ahead of {@code entry} and competes with it for some node. */
  public Optional<Job> rivalAhead(QueueEntry entry) {
    for (QueueEntry ahead = first(); ahead != null && !ahead.equals(entry); ahead = after(ahead)) {
      PendingReason reason = ahead.job().obstacle().reason();
      if (!ahead.job().equals(entry.job())
          && (reason.meansWaitingForNodes()
              || reason.equals(PendingReason.PRIORITY)
              || reason.equals(PendingReason.LICENSES))
          && Objects.equals(
              ahead.job().request().reservation(), entry.job().request().reservation())
          && ahead.partition().overlaps(entry.partition())) {
        return Optional.of(ahead.job());
      }
    }
    return Optional.empty();
  }

  /** When time alone next changes who is eligible. */
  public long nextWakeUp() {
    return stale.nextWakeUp();
  }
}
