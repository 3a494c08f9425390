package ctldsim.controller.queue;

import com.google.common.collect.ComparisonChain;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.reservation.Applicant;
import ctldsim.controller.select.Demand;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One eligible job in one partition, QOS and reservation. Only the queue changes its place in the
 * order.
 */
public final class QueueEntry implements Comparable<QueueEntry>, Applicant {
  private final Job job;
  private final Demand demand;
  private final long preemptionRank;
  private final @Nullable String reservation;
  private final boolean isOfArray;
  private final boolean isComponent;
  private final boolean needsLicenses;
  private final boolean hasSeveralPartitions;
  private final Partition partition;
  private final int tier;
  private final long submitTime;
  private final long arrayOrJobId;
  private final int task;
  private final int placeInList;
  private final long leastLength;
  private final Optional<Obstacle> obstacleToMainScheduler;
  private final @Nullable String qosChoice;
  private Job inQos;
  private long priority;
  private @Nullable Obstacle verdictOfLimits;
  private Followers.@Nullable Follower follower;

  QueueEntry(
      Job job,
      Job inQos,
      Demand demand,
      @Nullable String reservation,
      boolean hasSeveralReservations,
      long preemptionRank,
      int placeInList,
      Optional<Obstacle> obstacleToMainScheduler) {
    this.obstacleToMainScheduler = obstacleToMainScheduler;
    ArrayPlace array = job.status().array();
    this.job = job;
    this.inQos = inQos;
    this.qosChoice = inQos.equals(job) ? null : inQos.request().qos();
    this.demand = demand;
    this.preemptionRank = preemptionRank;
    this.reservation = reservation;
    this.isOfArray = array != null;
    this.isComponent = job.status().het() != null;
    this.needsLicenses = job.request().licenses() != null;
    this.hasSeveralPartitions =
        job.request().partitions().size() > 1 || hasSeveralReservations || qosChoice != null;
    this.partition = demand.partition();
    this.tier = demand.partition().conf().priorityTier();
    this.priority = inQos.priorityIn(demand.partition().name());
    this.submitTime = job.status().submitTime();
    this.arrayOrJobId = array == null ? job.id() : array.arrayId();
    this.task = array == null || array.gathered() ? Integer.MAX_VALUE : array.task();
    this.placeInList = placeInList;
    JobRequest request = job.request();
    this.leastLength =
        JobStatus.plannedLength(
            request
                .timeMin()
                .orElse(
                    PartitionLimits.timeLimit(
                        request, demand.partition(), Allocation.Source.BACKFILL)));
  }

  /** Changes the entry's place in the order, so the queue must be sorted afterwards. */
  void takePresentPriority() {
    if (qosChoice != null) {
      inQos = job.inQos(qosChoice);
    }
    priority = inQos.givenPriorityIn(partition.name());
  }

  Followers.@Nullable Follower follower() {
    return follower;
  }

  void setFollower(Followers.@Nullable Follower next) {
    follower = next;
  }

  public boolean isFollower() {
    return follower != null;
  }

  void setVerdictOfLimits(@Nullable Obstacle verdict) {
    verdictOfLimits = verdict;
  }

  /**
   * The reason with which its job begins each pass, if the limits of another of its partitions
   * object (scenario limit-of-one-partition-hides-priority).
   */
  public Optional<Obstacle> verdictOfLimits() {
    return Optional.ofNullable(verdictOfLimits);
  }

  /** Why only backfill may start it here (scenario time-min-above-max-time-waits-for-backfill). */
  public Optional<Obstacle> obstacleToMainScheduler() {
    return obstacleToMainScheduler;
  }

  @Override
  public Job job() {
    return job;
  }

  @Override
  public Job inQos() {
    return inQos;
  }

  /** The QOS that is tried, if the job names several. */
  public @Nullable String qosChoice() {
    return qosChoice;
  }

  @Override
  public Demand demand() {
    return demand;
  }

  public Partition partition() {
    return partition;
  }

  // A pass asks these of every entry of a deep queue, so they are kept here, away from the request.

  @Override
  public @Nullable String reservation() {
    return reservation;
  }

  /** Higher for a job that goes before others because it could preempt them. */
  public long preemptionRank() {
    return preemptionRank;
  }

  public boolean isOfArray() {
    return isOfArray;
  }

  public boolean needsLicenses() {
    return needsLicenses;
  }

  /** Whether its job is a component of a heterogeneous job. */
  public boolean isComponent() {
    return isComponent;
  }

  /** Whether its job has other entries: in other partitions, QOS or reservations. */
  public boolean hasSeveralPartitions() {
    return hasSeveralPartitions;
  }

  public boolean isOfSameArrayAndPartition(QueueEntry other) {
    return arrayOrJobId == other.arrayOrJobId
        && partition().equals(other.partition())
        && Objects.equals(qosChoice, other.qosChoice);
  }

  /** The shortest run that the job accepts: its {@code --time-min}, else its time limit. */
  @Override
  public long leastLength() {
    return leastLength;
  }

  /** The order of the queue, for both schedulers. */
  @Override
  public int compareTo(QueueEntry other) {
    // Sorting a deep queue nearly always comes down to the priority.
    if (priority != other.priority
        && tier == other.tier
        && preemptionRank == other.preemptionRank
        && (reservation == null) == (other.reservation == null)) {
      return Long.compare(other.priority, priority);
    }
    return this.equals(other) ? 0 : compareInFull(other);
  }

  private int compareInFull(QueueEntry other) {
    return ComparisonChain.start()
        .compare(other.preemptionRank, preemptionRank)
        .compareTrueFirst(reservation != null, other.reservation != null)
        .compare(other.tier, tier)
        .compare(other.priority, priority)
        .compare(submitTime, other.submitTime)
        .compare(arrayOrJobId, other.arrayOrJobId)
        .compare(task, other.task)
        .compare(placeInList, other.placeInList)
        .result();
  }
}
