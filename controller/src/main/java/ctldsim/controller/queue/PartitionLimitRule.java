package ctldsim.controller.queue;

import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.job.Job;
import ctldsim.controller.select.Demand;
import ctldsim.protocol.job.Obstacle;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * The partition must start jobs, and the job keep those of its limits that its QOS does not lift.
 */
record PartitionLimitRule(AccountingPolicy accounting) implements StartRule.ForPartition {
  @Override
  public Set<Change> liftedBy() {
    return EnumSet.of(Change.PARTITION, Change.ACCOUNTING);
  }

  @Override
  public Optional<Obstacle> obstacleTo(Job job, Demand demand) {

    return PartitionLimits.stateObstacle(demand.partition())
        .or(
            () ->
                PartitionLimits.breach(job.request(), demand, accounting)
                    .map(PartitionLimits.Breach::obstacle));
  }
}
