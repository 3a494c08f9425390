package ctldsim.runner.forecast;

import com.google.common.collect.ImmutableList;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonChanged;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Follows the journal to learn when and where each waiting job first gets nodes. */
final class WaitingJobs {
  private static final String CANCELLED = "Cancelled";

  /** A record in the queue, with its first reason and its present one. */
  private static final class Waiting {
    JobStatus status;
    PendingReason first = PendingReason.NONE;
    PendingReason reason = PendingReason.NONE;

    Waiting(JobStatus status) {
      this.status = status;
    }
  }

  private final long beginning;
  private final JobChoice choice;
  private final Map<Long, Waiting> queue = new HashMap<>();
  private final SortedMap<Task, PredictedStart> prospects = new TreeMap<>();
  private final Set<Task> running = new HashSet<>();

  /** The records with a chosen task that may yet start. */
  private final Set<Long> hopeful = new HashSet<>();

  private long started;

  WaitingJobs(long beginning, JobChoice choice) {
    this.beginning = beginning;
    this.choice = choice;
  }

  void read(Entry entry) {
    if (entry.event() instanceof JobChanged change) {
      follow(change, entry.time());
    } else if (entry.event() instanceof ReasonChanged change) {
      Waiting job = queue.get(change.jobId());
      if (job != null) {
        job.reason = change.obstacle().reason();
        job.first = job.first.equals(PendingReason.NONE) ? job.reason : job.first;
        if (job.reason.equals(PendingReason.DEPENDENCY_NEVER_SATISFIED)) {
          hopeful.remove(change.jobId());
        }
      }
    }
  }

  private void follow(JobChanged change, long time) {
    JobStatus after = change.after();
    if (after.isPending()) {
      keep(after);
      return;
    }
    Waiting job = queue.remove(after.id());
    hopeful.remove(after.id());
    if (job == null) {
      if (change.started()) {
        running.add(Task.of(after));
      }
    } else if (change.started()) {
      settle(after, time - beginning, after.nodes(), job.first.text());
    } else {
      String reason = change.cause() == JobCause.CANCELLED ? CANCELLED : job.reason.text();
      settle(after, Clock.NEVER, ImmutableList.of(), reason);
    }
  }

  private void keep(JobStatus status) {
    Waiting job = queue.get(status.id());
    if (job == null) {
      job = new Waiting(status);
      ArrayPlace array = status.array();
      Waiting gathered = array == null ? null : queue.get(array.arrayId());
      if (gathered != null) {
        job.first = gathered.first;
        job.reason = gathered.reason;
      }
      queue.put(status.id(), job);
    }
    job.status = status;
    if (isAwaited(status) && !job.reason.equals(PendingReason.DEPENDENCY_NEVER_SATISFIED)) {
      hopeful.add(status.id());
    } else {
      hopeful.remove(status.id());
    }
  }

  private boolean isAwaited(JobStatus status) {
    Task first = Task.of(status);
    PredictedStart known = prospects.get(first);
    return status.hold() == Hold.NONE
        && (known == null || known.start() == Clock.NEVER)
        && choice.mayInclude(first, status.request().user().name());
  }

  private void settle(JobStatus job, long start, ImmutableList<String> nodes, String reason) {
    String user = job.request().user().name();
    for (Task task : Task.allOf(job)) {
      PredictedStart known = prospects.get(task);
      if (known != null && known.start() == Clock.NEVER) {
        prospects.put(task, new PredictedStart(user, start, nodes, reason));
        started += start == Clock.NEVER ? 0 : 1;
      }
    }
  }

  /** Adds the chosen jobs that wait now to those that are listed. */
  void list() {
    for (Waiting job : queue.values()) {
      job.first = job.reason;
      String user = job.status.request().user().name();
      PredictedStart cancelled =
          new PredictedStart(user, Clock.NEVER, ImmutableList.of(), CANCELLED);
      Task.allOf(job.status).stream()
          .filter(task -> choice.includes(task, user))
          .forEach(task -> prospects.putIfAbsent(task, cancelled));
    }
  }

  boolean mayYetStart() {
    return !hopeful.isEmpty() && started < prospects.size();
  }

  long started() {
    return started;
  }

  long listed() {
    return prospects.size();
  }

  /** The jobs that had nodes from the first. */
  Set<Task> running() {
    return running;
  }

  /** What has become of each listed job, where those that still wait never start. */
  SortedMap<Task, PredictedStart> prospects() {
    queue
        .values()
        .forEach(job -> settle(job.status, Clock.NEVER, ImmutableList.of(), job.reason.text()));
    return prospects;
  }
}
