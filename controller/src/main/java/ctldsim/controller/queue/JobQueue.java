package ctldsim.controller.queue;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Demands;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The eligible jobs, in order. Slurm builds this anew for each pass. Here a job is looked at again
 * only when something that it depends on has changed, which comes to the same.
 */
public final class JobQueue implements JobListener {
  /** How many tasks of an {@code aftercorr} array wait as records of their own. */
  private static final int PAIRED_TASKS = 10;

  private final Context context;
  private final Eligibility eligibility;
  private final Dependencies dependencies;
  private final JobArrays arrays;
  private final Demands demands;
  private final ToLongFunction<Job> preemptionRank;
  private final OrderedEntries entries = new OrderedEntries();
  private final Map<Job, List<QueueEntry>> entriesOf = new HashMap<>();
  private final Set<Job> stale = new LinkedHashSet<>();
  private final NavigableMap<Long, Set<Job>> wakeUps = new TreeMap<>();
  private int nodeDescriptions;

  public JobQueue(
      Context context,
      Eligibility eligibility,
      Dependencies dependencies,
      JobArrays arrays,
      Demands demands,
      ToLongFunction<Job> preemptionRank) {
    this.context = context;
    this.eligibility = eligibility;
    this.dependencies = dependencies;
    this.arrays = arrays;
    this.demands = demands;
    this.preemptionRank = preemptionRank;
    stale.addAll(context.jobs().pending());
    context.jobs().listen(this);
    context.partitions().listen(() -> stale.addAll(context.jobs().pending()));
    dependencies.listen(stale::add);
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

  @Override
  public void priorityChanged(Job job) {
    stale.add(job);
  }

  /** Brings the queue up to date, as the start of a pass does. */
  public void refresh() {
    if (nodeDescriptions != context.nodes().descriptionVersion()) {
      nodeDescriptions = context.nodes().descriptionVersion();
      stale.addAll(context.jobs().pending());
    }
    while (nextWakeUp() <= context.now()) {
      stale.addAll(wakeUps.pollFirstEntry().getValue());
    }
    for (Job job : List.copyOf(stale)) {
      pairTasks(job);
      refresh(job);
    }
  }

  /** Lets one job enter the queue if it may, and otherwise gives it its reason. */
  public void refresh(Job job) {
    if (!isGathered(job) || !dependencies.pairsTasks(job)) {
      stale.remove(job);
    }
    leave(job);
    JobStatus status = job.status();
    if (!status.isPending() || status.completing() || status.hold() != Hold.NONE) {
      return;
    }
    Optional<Obstacle> obstacle = eligibility.ownObstacle(job);
    if (!job.status().isPending()) {
      return;
    }
    long nextChange = eligibility.nextChange(job);
    if (nextChange < Clock.NEVER) {
      wakeUps.computeIfAbsent(nextChange, time -> new LinkedHashSet<>()).add(job);
    }
    if (obstacle.isEmpty()) {
      obstacle = enter(job);
    }
    if (obstacle.isPresent() || Eligibility.gives(job.obstacle().reason())) {
      context.jobs().setObstacle(job, obstacle.orElse(Obstacle.NONE));
    }
  }

  /**
   * At the start of a pass, gives the next tasks of {@code aftercorr} arrays records of their own.
   */
  private void pairTasks(Job job) {
    while (isGathered(job)
        && job.status().isPending()
        && dependencies.pairsTasks(job)
        && waitingRecords(job) <= PAIRED_TASKS) {
      refresh(arrays.nextToStart(job));
    }
  }

  private static boolean isGathered(Job job) {
    ArrayPlace array = job.status().array();
    return array != null && array.gathered();
  }

  private long waitingRecords(Job gathered) {
    return context.jobs().ofArray(gathered.id()).stream()
        .filter(task -> task.status().isPending())
        .count();
  }

  /** Enters the job in each partition that would have it; if none would, says why. */
  private Optional<Obstacle> enter(Job job) {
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
    List<QueueEntry> own = new ArrayList<>(1);
    Optional<Obstacle> obstacle = Optional.empty();
    for (Partition partition : context.partitions().named(job.request().partitions())) {
      try {
        Demand demand = demands.of(job.request().resources(), partition);
        obstacle = eligibility.obstacleIn(job, demand);
        if (obstacle.isEmpty()) {
          own.add(new QueueEntry(job, demand, preemptionRank.applyAsLong(job), own.size()));
        }
      } catch (SlurmRefusal nodeOrFeatureIsGone) {
        obstacle = Optional.of(Eligibility.neverFits(partition.name()));
      }
    }
    own.forEach(entries::add);
    entriesOf.put(job, own);
    return own.isEmpty() ? obstacle : Optional.empty();
  }

  private void leave(Job job) {
    List<QueueEntry> own = entriesOf.remove(job);
    if (own != null) {
      own.forEach(entries::remove);
    }
  }

  public boolean isEmpty() {
    return entries.first() == null;
  }

  public @Nullable QueueEntry first() {
    return entries.first();
  }

  /** The entry behind {@code entry}, which may have left the queue meanwhile. */
  public @Nullable QueueEntry after(QueueEntry entry) {
    return entries.after(entry);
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
    return wakeUps.isEmpty() ? Clock.NEVER : wakeUps.firstKey();
  }
}
