package ctldsim.controller.lifecycle;

import ctldsim.common.conf.ConfKey;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobChanged;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;

/** Forgets finished jobs, at the first sweep after MinJobAge. */
public final class Purge implements JobListener {
  private static final long LONGEST_PERIOD = 60;
  private static final long SHORTEST_PERIOD = 10;

  private final Context context;
  private final long minAge;
  private final long period;
  private final Timers.Alarm alarm;
  private final Set<Job> finished = new LinkedHashSet<>();

  private Purge(Context context) {
    this.context = context;
    this.minAge = context.conf().seconds(ConfKey.MIN_JOB_AGE);
    this.period = Math.min(LONGEST_PERIOD, Math.max(SHORTEST_PERIOD, minAge));
    this.alarm = context.timers().alarm(PeriodicTask.PURGE, this::sweep);
  }

  /** With MinJobAge=0 no job is ever forgotten. */
  public static void start(Context context) {
    Purge purge = new Purge(context);
    if (purge.minAge > 0) {
      context.jobs().all().stream()
          .filter(job -> job.status().isFinished())
          .sorted(Comparator.comparingLong(job -> job.status().endTime()))
          .forEach(purge::watch);
      context.jobs().listen(Scope.UNFINISHED, purge);
    }
  }

  @Override
  public void changed(Job job, JobChanged change) {
    if (change.finished()) {
      watch(job);
    } else if (change.requeued()) {
      finished.remove(job);
    }
  }

  private void watch(Job job) {
    finished.add(job);
    alarm.setOnGrid(job.status().endTime() + minAge, period);
  }

  private void sweep() {
    for (Iterator<Job> oldestFirst = finished.iterator(); oldestFirst.hasNext(); ) {
      Job job = oldestFirst.next();
      long due = job.status().endTime() + minAge;
      if (due > context.now()) {
        alarm.setOnGrid(due, period);
        return;
      }
      if (job.status().completing() || standsForLiveArray(job) || hasRecentComponent(job)) {
        alarm.setOnGrid(context.now(), period);
      } else {
        oldestFirst.remove();
        context.jobs().forget(job, "after MinJobAge");
      }
    }
  }

  private boolean standsForLiveArray(Job job) {
    return job.status().array() != null
        && context.jobs().ofArray(job.id()).stream().anyMatch(task -> !task.status().isFinished());
  }

  /** The components of a heterogeneous job are forgotten together. */
  private boolean hasRecentComponent(Job job) {
    return job.status().het() != null
        && job.components().stream()
            .map(Job::status)
            .anyMatch(
                each ->
                    !each.isFinished()
                        || each.completing()
                        || each.endTime() + minAge > context.now());
  }
}
