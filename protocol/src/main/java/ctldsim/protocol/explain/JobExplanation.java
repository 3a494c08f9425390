package ctldsim.protocol.explain;

import com.google.common.collect.ImmutableList;
import ctldsim.common.gres.Holding;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.node.NodeView;
import org.jspecify.annotations.Nullable;

/**
 * What stands between a queued job and its start.
 *
 * @param rank its own place in the queue
 * @param ahead the jobs that sort before it and compete for its nodes, first one first
 * @param isConfined whether it may use only the nodes of the reservations that it names
 * @param reservations those that keep it from some of its nodes, until it could have ended
 * @param backfill null if backfill is off
 */
public record JobExplanation(
    Needs needs,
    UsableNodes nodes,
    QueueRank rank,
    Sample<QueueRank> ahead,
    boolean isConfined,
    ImmutableList<ReservationInTheWay> reservations,
    @Nullable BackfillCycle backfill) {
  /** The first few {@code items} of {@code total}. */
  public record Sample<T>(ImmutableList<T> items, int total) {}

  /**
   * The job's request with its partition's defaults.
   *
   * @param allMemory whether it takes all the memory of each node
   * @param length the shortest time limit that it accepts, in seconds, or {@code
   *     SlurmTime.INFINITE}
   */
  public record Needs(int nodes, ImmutableList<Holding> gres, boolean allMemory, long length) {}

  /**
   * The state of the nodes that the job may use.
   *
   * @param holders the jobs on them, the first to reach its time limit first
   */
  public record UsableNodes(
      Sample<JobView> holders,
      ImmutableList<PartlyUsedNode> partlyUsed,
      boolean anyMemoryTaken,
      ImmutableList<String> outOfService) {}

  /** A node with a job and a free CPU. It has no {@code shortage} if it could take a share. */
  public record PartlyUsedNode(NodeView view, @Nullable NodeShortage shortage) {}

  /** A reservation that is not for the job, with those of its nodes that the job could use. */
  public record ReservationInTheWay(
      String name, boolean hasWholeNodes, long start, long end, ImmutableList<String> nodes) {}

  /** Backfill's bf_interval in seconds, and its bf_max_job_test. */
  public record BackfillCycle(long interval, long maxJobsTested) {}
}
