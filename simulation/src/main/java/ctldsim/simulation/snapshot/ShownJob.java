package ctldsim.simulation.snapshot;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.SourceLocation;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;

/**
 * A job as the snapshot has it.
 *
 * @param status still without its allocation
 * @param failedDependencies the terms of its dependency that can never be met
 * @param shares empty unless it has or had nodes
 * @param allocated the totals of those shares
 * @param lastConsidered when a scheduler last looked at it
 * @param byBackfill whether that was backfill
 */
@RecordBuilder
record ShownJob(
    JobStatus status,
    PendingReason reason,
    long priority,
    ImmutableList<String> failedDependencies,
    ImmutableList<ShownJob.Share> shares,
    Tres allocated,
    long lastConsidered,
    boolean byBackfill,
    SourceLocation location) {

  /**
   * What the job has of one node. Without {@code scontrol -d}, only the node is known.
   *
   * @param gres as it is printed
   */
  record Share(String node, ImmutableIntArray cpuIds, OptionalLong memory, String gres) {}

  long id() {
    return status.id();
  }

  ShownJob with(JobStatus next) {
    return ShownJobBuilder.builder(this).status(next).build();
  }
}
