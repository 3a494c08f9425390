package ctldsim.controller.queue;

import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** A job may start only while it could still end before its {@code --deadline}. */
record DeadlineRule(Clock clock) implements StartRule.ForJob {
  @Override
  public Set<Change> liftedBy() {
    return EnumSet.of(Change.TIME);
  }

  @Override
  public Optional<Obstacle> obstacleTo(Job job) {

    return clock.now() <= lastPossibleStart(job)
        ? Optional.empty()
        : Optional.of(
            new Obstacle(
                PendingReason.DEADLINE, () -> "it could no longer end before its --deadline"));
  }

  @Override
  public long nextChange(Job job) {
    return lastPossibleStart(job) + 1;
  }

  private static long lastPossibleStart(Job job) {
    JobRequest request = job.request();
    long length = request.timeMin().orElse(job.status().timeLimit().orElse(0));
    return request.deadline() == Clock.UNSET
        ? Clock.NEVER
        : request.deadline() - (length < SlurmTime.INFINITE ? length : 0);
  }
}
