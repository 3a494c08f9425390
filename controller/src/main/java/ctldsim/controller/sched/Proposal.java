package ctldsim.controller.sched;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.ReservationUse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a scheduler would do for one job. Making a proposal changes nothing, so several can be made
 * and then committed together or dropped. One holds only until the use of its nodes changes.
 */
public sealed interface Proposal {
  /**
   * The job starts.
   *
   * @param timeLimit less than {@code fullTimeLimit} if it was cut to fit a gap or a deadline
   * @param qosChoice the QOS in which it starts, if it names several
   */
  record Start(
      Job job,
      Allocation allocation,
      long timeLimit,
      long fullTimeLimit,
      @Nullable ReservationUse use,
      @Nullable String qosChoice)
      implements Proposal {}

  /** The job waits, and {@code victims} are preempted to make room for it. */
  record Preempt(Job job, ImmutableList<Job> victims) implements Proposal {}

  /**
   * The partition could never hold the job.
   *
   * @param shown the reason that it gets if it has other partitions; empty if it keeps its own
   */
  record NeverFits(Job job, Partition partition, Optional<Obstacle> shown) implements Proposal {}

  /** The job waits. */
  record Wait(Obstacle obstacle) implements Proposal {}
}
