package ctldsim.controller.queue;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.Obstacle;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** A job waits until its {@code --dependency} is met. */
record DependencyRule(Dependencies dependencies) implements StartRule.ForJob {
  @Override
  public Set<Change> liftedBy() {
    return EnumSet.of(Change.AWAITED_JOB, Change.TIME);
  }

  @Override
  public Optional<Obstacle> obstacleTo(Job job) {

    return dependencies.obstacleTo(job);
  }

  @Override
  public long nextChange(Job job) {
    return job.request().dependency() == null ? Clock.NEVER : dependencies.nextDueTime(job);
  }
}
