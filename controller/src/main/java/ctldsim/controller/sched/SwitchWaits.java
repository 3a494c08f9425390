package ctldsim.controller.sched;

import static java.util.Objects.requireNonNull;

import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.ResourceRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Ends each job's wait for its {@code --switches}. The wait counts from the first try to place the
 * job: its submission, or its release if it came held.
 */
public final class SwitchWaits {
  private final Context context;
  private final Timers.Alarm alarm;
  private final Map<Job, Long> waitingSince = new LinkedHashMap<>();

  public SwitchWaits(Context context) {
    this.context = context;
    this.alarm = context.timers().alarm(PeriodicTask.JOB_CHECK, this::endWaits);
    context.jobs().pending().forEach(job -> follow(job, job.status().submitTime()));
    context
        .jobs()
        .listen(
            (job, change) ->
                follow(
                    job,
                    change.cause() == JobCause.RELEASED
                        ? context.now()
                        : job.status().submitTime()));
  }

  private void follow(Job job, long firstTry) {
    if (!job.status().isPending() || !job.request().resources().topology().insistsOnSwitches()) {
      waitingSince.remove(job);
    } else if (job.status().hold() == Hold.NONE || waitingSince.containsKey(job)) {
      waitingSince.putIfAbsent(job, firstTry);
      alarm.set(endOfWait(job));
    }
  }

  private long endOfWait(Job job) {
    return requireNonNull(waitingSince.get(job))
        + job.request().resources().topology().switchWait();
  }

  private void endWaits() {
    for (Job job : List.copyOf(waitingSince.keySet())) {
      if (endOfWait(job) > context.now()) {
        alarm.set(endOfWait(job));
        continue;
      }
      ResourceRequest asked = job.request().resources();
      ResourceRequest patient =
          asked.toBuilder().topology(asked.topology().toBuilder().hasWaited(true).build()).build();
      JobRequest request = job.request().toBuilder().resources(patient).build();
      context
          .jobs()
          .change(
              job, job.status().toBuilder().request(request).build(), JobCause.SWITCH_WAIT_ENDED);
    }
  }
}
