package ctldsim.controller.queue;

import ctldsim.common.conf.SlurmConf;
import ctldsim.controller.accounting.QosFlags;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.job.Obstacle;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * The partition must start jobs, and the job keep those of its limits that its QOS does not lift.
 */
record PartitionLimitRule(SlurmConf conf, QosFlags qosFlags) implements StartRule.ForPartition {
  @Override
  public Set<Change> liftedBy() {
    return EnumSet.of(Change.PARTITION, Change.ACCOUNTING);
  }

  @Override
  public Optional<Obstacle> obstacleTo(Job job, Partition partition) {
    return PartitionLimits.obstacleTo(job.status(), partition, conf, qosFlags);
  }
}
