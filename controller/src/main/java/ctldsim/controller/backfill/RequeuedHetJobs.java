package ctldsim.controller.backfill;

import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.health.Pings;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobStatus;

/**
 * The end of a requeue's delay is no change to backfill, and no other scheduler starts a
 * heterogeneous job. On a quiet cluster such a job waits until idle nodes answer their next ping,
 * which they get in every second round (scenario next-ping-restarts-a-requeued-job).
 */
public final class RequeuedHetJobs {
  private final Context context;
  private final Timers.Alarm ping;

  public RequeuedHetJobs(Context context, BackfillTimer backfill) {
    this.context = context;
    this.ping = context.timers().alarm(PeriodicTask.PING, backfill::somethingChanged);
  }

  /** Has the next ping wake backfill for a {@code component} whose delay is over. */
  public void awaitPing(JobStatus component) {
    long period = Pings.periodOf(context.conf());
    long firstRound = context.timers().startTime() + 1;
    // Its nodes were last heard when they reported its end, which is its new submit time.
    long roundBefore =
        component.submitTime() - Math.floorMod(component.submitTime() - firstRound, period);
    ping.setOnGrid(context.now(), roundBefore, 2 * period);
  }
}
