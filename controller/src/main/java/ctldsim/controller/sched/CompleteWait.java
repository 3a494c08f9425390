package ctldsim.controller.sched;

import ctldsim.common.conf.ConfKey;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * CompleteWait: nothing starts while a job that ended less than so long ago is still completing.
 */
public final class CompleteWait {
  private final Context context;
  private final long seconds;
  private final Set<Job> completing = new LinkedHashSet<>();

  public CompleteWait(Context context) {
    this.context = context;
    this.seconds = context.conf().seconds(ConfKey.COMPLETE_WAIT);
    if (seconds > 0) {
      context.jobs().all().forEach(this::note);
      context.jobs().listen((job, change) -> note(job));
    }
  }

  private void note(Job job) {
    if (job.status().completing()) {
      completing.add(job);
    } else {
      completing.remove(job);
    }
  }

  public boolean holdsBack() {
    return !completing.isEmpty()
        && completing.stream().anyMatch(job -> job.status().endTime() + seconds >= context.now());
  }
}
