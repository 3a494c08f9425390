package ctldsim.controller.queue;

import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** A job waits for its {@code --begin}, and after a requeue for the requeue delay. */
record BeginTimeRule(Clock clock) implements StartRule.ForJob {
  @Override
  public Set<Change> liftedBy() {
    return EnumSet.of(Change.TIME);
  }

  @Override
  public Optional<Obstacle> obstacleTo(Job job) {

    long begin = job.status().beginTime();
    String cause =
        job.status().restarts() > 0 ? "the requeue_delay of SchedulerParameters" : "--begin";
    return begin <= clock.now()
        ? Optional.empty()
        : Optional.of(
            new Obstacle(
                PendingReason.BEGIN_TIME,
                () -> "by " + cause + " it may not start before " + SlurmTime.moment(begin)));
  }

  @Override
  public long nextChange(Job job) {
    return job.status().beginTime() > clock.now() ? job.status().beginTime() : Clock.NEVER;
  }
}
