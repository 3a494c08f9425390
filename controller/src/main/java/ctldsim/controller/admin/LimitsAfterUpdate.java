package ctldsim.controller.admin;

import com.google.common.collect.ImmutableSet;
import ctldsim.controller.accounting.QosFlags;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.PartitionLimits;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.Optional;

/**
 * The last part of every update, hold and release: the job is tested against its partition's limits
 * once more (scenarios update-clears-pending-reason, update-of-job-that-partition-cannot-run).
 */
public final class LimitsAfterUpdate {
  private static final ImmutableSet<PendingReason> REPORTED =
      ImmutableSet.of(
          PendingReason.PARTITION_CONFIG,
          PendingReason.PARTITION_INACTIVE,
          PendingReason.MAX_MEMORY);

  private final Context context;
  private final QosFlags qosFlags;
  private final JobQueue queue;

  public LimitsAfterUpdate(Context context, QosFlags qosFlags, JobQueue queue) {
    this.context = context;
    this.qosFlags = qosFlags;
    this.queue = queue;
  }

  /**
   * Clears the reason of a job within the limits. Some limits are reported, yet the update stays.
   */
  public void test(Job job) {
    JobStatus status = job.status();
    Partition partition = context.partitions().find(job.partitionLastTried()).orElse(null);
    if (partition == null || status.isFinished()) {
      return;
    }
    Optional<Obstacle> limit =
        PartitionLimits.obstacleTo(status, partition, context.conf(), qosFlags);
    if (status.isPending()) {
      if (limit.isEmpty()) {
        job.trial().sized(MemoryLimits.of(status, partition, context.conf()).sizing());
        if (status.hold() == Hold.NONE) {
          context.jobs().setObstacle(job, Obstacle.NONE);
        }
      }
      queue.judgeAgain(job);
    }
    if (limit.filter(found -> REPORTED.contains(found.reason())).isPresent()) {
      throw new SlurmRefusal(SlurmError.PARTITION_CONFIGURATION);
    }
  }
}
