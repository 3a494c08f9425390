package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.JobRequest;

/** Whether a job's own QOS or its partition's goes first, where both set a limit. */
public final class QosOrder {
  private QosOrder() {}

  /** The partition's QOS and then the job's; the other way round with OverPartQOS. */
  public static ImmutableList<Qos> of(
      AccountingDatabase database, JobRequest request, Partition partition) {
    Qos own = database.qos(request.qos()).orElse(null);
    Qos partitions = database.qos(partition.conf().qos()).orElse(null);
    if (own == null) {
      return partitions == null ? ImmutableList.of() : ImmutableList.of(partitions);
    }
    if (partitions == null || partitions.name().equals(own.name())) {
      return ImmutableList.of(own);
    }
    return own.has(Qos.Flag.OVER_PART_QOS)
        ? ImmutableList.of(own, partitions)
        : ImmutableList.of(partitions, own);
  }
}
