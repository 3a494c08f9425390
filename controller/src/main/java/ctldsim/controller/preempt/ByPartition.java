package ctldsim.controller.preempt;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PreemptMode;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.partition.PartitionTable;
import java.util.Optional;

/** {@code preempt/partition_prio}: a job preempts those in partitions of a lower PriorityTier. */
final class ByPartition implements PreemptRule {
  private final PartitionTable partitions;

  ByPartition(PartitionTable partitions) {
    this.partitions = partitions;
  }

  @Override
  public boolean allows(Job preemptor, Partition partition, Job victim) {
    return standing(victim) < partition.conf().priorityTier();
  }

  @Override
  public long standing(Job victim) {
    return partitionOf(victim).map(PartitionConf::priorityTier).orElse(Integer.MAX_VALUE);
  }

  @Override
  public Optional<PreemptMode> mode(Job victim) {
    return partitionOf(victim).map(PartitionConf::preemptMode);
  }

  @Override
  public long grace(Job victim) {
    return partitionOf(victim).map(PartitionConf::graceTime).orElse(0L);
  }

  @Override
  public long queueRank(Job job) {
    return 0; // The queue is sorted by tier anyway.
  }

  private Optional<PartitionConf> partitionOf(Job job) {
    return partitions.find(job.status().partitions().get(0)).map(Partition::conf);
  }
}
