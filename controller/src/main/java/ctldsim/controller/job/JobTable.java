package ctldsim.controller.job;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ObjectArrays;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.journal.Journal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.protocol.job.ReasonChanged;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every job that the controller knows, and the one place where a job's status changes. */
public final class JobTable {
  /** What a restart keeps of one job. */
  public record Saved(
      JobStatus status, PendingReason reason, String evidence, ImmutableLongArray priorities) {}

  private record Listening(int scope, JobListener listener) {}

  private final Journal journal;
  private final Map<Long, Job> byId = new LinkedHashMap<>();
  private final Set<Job> pending = new LinkedHashSet<>();
  private final Set<Job> running = new LinkedHashSet<>();
  private final Map<Long, Set<Job>> byArray = new HashMap<>();
  private final Map<Long, List<Job>> byLeader = new HashMap<>();
  private Listening[] listeners = {};
  private final List<BiConsumer<PendingReason, PendingReason>> reasonListeners = new ArrayList<>();
  private final List<Runnable> priorityListeners = new ArrayList<>();
  private long nextId;
  private long taskCount;

  public JobTable(Journal journal, long nextId, List<Saved> saved) {
    this.journal = journal;
    this.nextId = nextId;
    for (Saved each : saved) {
      Job job = new Job(each.status());
      job.setObstacle(new Obstacle(each.reason(), each::evidence));
      job.setPriorities(each.priorities());
      byId.put(job.id(), job);
      index(job, null);
    }
    for (Job job : all()) {
      ArrayPlace array = job.status().array();
      if (array != null && array.arrayId() != job.id()) {
        find(array.arrayId()).ifPresent(job::takePlaceOf);
      }
    }
  }

  /** Running jobs come last, in the order of their allocation, so that a restart keeps it. */
  public ImmutableList<Saved> save() {
    return Stream.concat(all().stream().filter(job -> !running.contains(job)), running.stream())
        .map(JobTable::saved)
        .collect(toImmutableList());
  }

  private static Saved saved(Job job) {
    Obstacle obstacle = job.obstacle();
    return new Saved(job.status(), obstacle.reason(), obstacle.evidence().get(), job.priorities());
  }

  public void listen(JobListener listener) {
    listen(JobListener.Scope.ALL, listener);
  }

  public void listen(JobListener.Scope scope, JobListener listener) {
    listeners = ObjectArrays.concat(listeners, new Listening(scope.bit, listener));
  }

  /** Tells {@code listener} the old and the new reason whenever a pending job gets another. */
  public void listenToReasons(BiConsumer<PendingReason, PendingReason> listener) {
    reasonListeners.add(listener);
  }

  /** Tells {@code listener} whenever a job gets another priority. */
  public void listenToPriorities(Runnable listener) {
    priorityListeners.add(listener);
  }

  public Optional<Job> find(long id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** Every record, by id. */
  public ImmutableList<Job> all() {
    return ImmutableList.sortedCopyOf(Comparator.comparingLong(Job::id), byId.values());
  }

  /** Every record, in the order of Slurm's list of jobs. */
  public ImmutableList<Job> inListOrder() {
    return ImmutableList.sortedCopyOf(Comparator.comparingLong(Job::placeInList), byId.values());
  }

  /** A live view of the pending jobs. */
  public Collection<Job> pending() {
    return Collections.unmodifiableCollection(pending);
  }

  /**
   * A live view of the running, CONFIGURING and suspended jobs, in the order of their allocation.
   */
  public Collection<Job> running() {
    return Collections.unmodifiableCollection(running);
  }

  /** The records of an array; empty if {@code arrayId} is not one's. */
  public Collection<Job> ofArray(long arrayId) {
    return Collections.unmodifiableCollection(byArray.getOrDefault(arrayId, ImmutableSet.of()));
  }

  public boolean hasHetJobs() {
    return !byLeader.isEmpty();
  }

  /** How many jobs are known, each task of an array counted, as MaxJobCount counts. */
  public long taskCount() {
    return taskCount;
  }

  public long nextId() {
    return nextId;
  }

  /** Uses up an id. */
  public long takeId() {
    return nextId++;
  }

  /** Adds a record, with a priority for each of its partitions. */
  public Job add(JobStatus status, ImmutableLongArray priorities, JobCause cause, String subject) {
    Job job = new Job(status);
    job.setPriorities(priorities);
    byId.put(job.id(), job);
    index(job, null);
    announce(job, new JobChanged(cause, subject, null, status));
    if (!priorities.equals(Job.UNWEIGHTED)) {
      journal.record(new PriorityChanged(job.id(), priorities));
    }
    return job;
  }

  /** Adds the record of a task that leaves {@code gathered}, whose reason and priority it takes. */
  public Job addTask(Job gathered, JobStatus status) {
    Job task =
        add(status, gathered.priorities(), JobCause.SPLIT_FROM_ARRAY, Long.toString(gathered.id()));
    task.setObstacle(gathered.obstacle());
    task.takePlaceOf(gathered);
    task.trial().copyFrom(gathered.trial());
    return task;
  }

  public void change(Job job, JobStatus next, JobCause cause) {
    change(job, next, cause, "");
  }

  public void change(Job job, JobStatus next, JobCause cause, String subject) {
    JobStatus before = job.status();
    job.setStatus(next);
    index(job, before);
    announce(job, new JobChanged(cause, subject, before, next));
  }

  public void forget(Job job, String why) {
    byId.remove(job.id());
    if (job.status().het() != null) {
      byLeader.remove(job.status().leaderId());
    }
    taskCount -= tasksOf(job.status());
    ArrayPlace array = job.status().array();
    if (array != null) {
      byArray.computeIfPresent(
          array.arrayId(),
          (id, records) -> records.remove(job) && records.isEmpty() ? null : records);
    }
    announce(job, new JobChanged(JobCause.FORGOTTEN, why, job.status(), job.status()));
  }

  public void setObstacle(Job job, Obstacle obstacle) {
    PendingReason before = job.obstacle().reason();
    job.setObstacle(obstacle);
    if (!before.equals(obstacle.reason()) && job.status().isPending()) {
      journal.record(new ReasonChanged(job.id(), obstacle));
      for (int place = 0; place < reasonListeners.size(); place++) {
        reasonListeners.get(place).accept(before, obstacle.reason());
      }
    }
  }

  /** Sets a priority for each of the request's partitions, in their order, or one for all. */
  public void setPriorities(Job job, ImmutableLongArray priorities) {
    if (!job.hasPriorities(priorities)) {
      job.setPriorities(priorities);
      if (journal.isRead(PriorityChanged.class)) {
        journal.record(new PriorityChanged(job.id(), priorities));
      }
      priorityListeners.forEach(Runnable::run);
    }
  }

  private void index(Job job, @Nullable JobStatus before) {
    JobStatus status = job.status();
    taskCount += tasksOf(status) - (before == null ? 0 : tasksOf(before));
    if (status.isPending() != (before != null && before.isPending())) {
      keep(pending, job, status.isPending());
    }
    if (status.holdsResources() != (before != null && before.holdsResources())) {
      keep(running, job, status.holdsResources());
    }
    ArrayPlace array = status.array();
    if (before == null && array != null) {
      byArray.computeIfAbsent(array.arrayId(), id -> new LinkedHashSet<>()).add(job);
    }
    if (status.het() != null && (before == null || before.het() == null)) {
      List<Job> components = byLeader.computeIfAbsent(status.leaderId(), id -> new ArrayList<>());
      components.add(job);
      components.sort(Comparator.comparingLong(Job::id));
      job.setComponents(components);
    }
  }

  private static int tasksOf(JobStatus status) {
    ArrayPlace array = status.array();
    return array == null ? 1 : array.tasks().length();
  }

  private static void keep(Set<Job> set, Job job, boolean belongs) {
    if (belongs) {
      set.add(job);
    } else {
      set.remove(job);
    }
  }

  private void announce(Job job, JobChanged change) {
    journal.record(change);
    int scopes = JobListener.Scope.bitsOf(change);
    for (Listening each : listeners) {
      if ((each.scope() & scopes) != 0) {
        each.listener().changed(job, change);
      }
    }
  }
}
