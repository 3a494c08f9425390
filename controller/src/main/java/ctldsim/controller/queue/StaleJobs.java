package ctldsim.controller.queue;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The pending jobs that the queue must judge again, now or at a later time. */
final class StaleJobs {
  private final JobTable jobs;
  private final NavigableMap<Long, Job> byId = new TreeMap<>();
  private final NavigableMap<Long, Set<Job>> byWakeUp = new TreeMap<>();

  // This spares going through all pending jobs for each of many changes between two passes.
  private boolean allAreStale = true;

  StaleJobs(JobTable jobs) {
    this.jobs = jobs;
  }

  void add(Job job) {
    byId.put(job.id(), job);
  }

  void addAllPending() {
    allAreStale = true;
  }

  void addAt(long time, Job job) {
    if (time < Clock.NEVER) {
      byWakeUp.computeIfAbsent(time, unused -> new LinkedHashSet<>()).add(job);
    }
  }

  /** Makes stale what the changes so far, and the time up to {@code now}, have affected. */
  void catchUp(long now) {
    if (allAreStale) {
      jobs.pending().forEach(this::add);
      allAreStale = false;
    }
    while (nextWakeUp() <= now) {
      byWakeUp.pollFirstEntry().getValue().forEach(this::add);
    }
  }

  boolean contains(Job job) {
    return byId.containsKey(job.id());
  }

  void remove(Job job) {
    byId.remove(job.id());
  }

  /** The stale job with the lowest id above {@code id}. */
  @Nullable Job firstAfter(long id) {
    Map.Entry<Long, Job> next = byId.higherEntry(id);
    return next == null ? null : next.getValue();
  }

  long nextWakeUp() {
    return byWakeUp.isEmpty() ? Clock.NEVER : byWakeUp.firstKey();
  }
}
