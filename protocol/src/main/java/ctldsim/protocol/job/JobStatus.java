package ctldsim.protocol.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.JobScript;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.protocol.Tres;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A job at one moment. It is what the journal carries and what a restart keeps. A moment that has
 * not come is {@code Clock.UNSET}.
 *
 * @param het null unless it is a component of a heterogeneous job
 * @param request with the controller's defaults; its partitions are sorted by tier
 * @param requested ReqTRES, which is fixed at submission and follows only some updates
 * @param minCpusPerNode as an update left it; 0 if it follows from the request
 * @param sizing in the partition where it last started, or else in the first that it named
 * @param state PENDING, RUNNING, SUSPENDED or a final state; see {@link #shownState}
 * @param powersUp whether its latest run had to wait for a boot
 * @param awaitedScript the script of the site that runs for it now, if its state waits for that
 * @param stoppedBySignal whether it was sent SIGSTOP, which any change of its state makes void
 * @param heldState REQUEUE_HOLD, SPECIAL_EXIT or EXPEDITING, while it shows instead of PENDING
 * @param beginTime before which it may not start, by {@code --begin} or after a requeue
 * @param eligibleTime since when nothing but resources and limits has kept it waiting
 * @param endTime while it runs, when its time limit or its grace time ends
 * @param resizeTime when its present run last lost a node
 * @param suspensions null unless its present or last run has been suspended
 * @param timeLimit seconds or {@code SlurmTime.INFINITE}; absent until a partition gives one
 * @param allocation kept after the job has finished, dropped once a requeued job has cleaned up
 * @param formerTres the AllocTRES that a requeued job goes on showing, if any
 * @param launchFailures counted against MaxBatchRequeue
 */
@RecordBuilder
public record JobStatus(
    long id,
    @Nullable ArrayPlace array,
    @Nullable HetPlace het,
    JobRequest request,
    Tres requested,
    int minCpusPerNode,
    @Nullable Sizing sizing,
    JobState state,
    boolean configuring,
    boolean powersUp,
    @Nullable JobScript awaitedScript,
    boolean completing,
    boolean stoppedBySignal,
    @Nullable JobState heldState,
    Hold hold,
    long submitTime,
    long beginTime,
    long eligibleTime,
    long startTime,
    long endTime,
    long preemptTime,
    long resizeTime,
    @Nullable Suspension suspensions,
    OptionalLong timeLimit,
    @Nullable Allocation allocation,
    @Nullable Tres formerTres,
    @Nullable ReservationUse reservationUse,
    ExitStatus exit,
    ExitStatus derivedExit,
    @Nullable User cancelledBy,
    @Nullable String failedNode,
    int restarts,
    int launchFailures) {

  private static final long YEAR = 365L * 24 * 60 * 60;

  public JobStatus {
    stoppedBySignal = stoppedBySignal && state == JobState.RUNNING;
  }

  public JobStatusBuilder toBuilder() {
    return JobStatusBuilder.builder(this);
  }

  /** The length that a time limit is planned with: a job without one counts as 365 days. */
  public static long plannedLength(long timeLimit) {
    return timeLimit >= SlurmTime.INFINITE ? YEAR : timeLimit;
  }

  public JobState shownState() {
    if (completing) {
      return JobState.COMPLETING;
    }
    if (configuring && !isSuspended()) {
      return JobState.CONFIGURING;
    }
    if (stoppedBySignal) {
      return JobState.STOPPED;
    }
    return heldState != null && isPending() ? heldState : state;
  }

  /** What it asked for, with the default memory and the added CPUs of its {@code sizing}. */
  public ResourceRequest resources() {
    if (sizing == null) {
      return request.resources();
    }
    ResourceRequest sized = sizing.applyTo(request.resources());
    return sized.memory() == null ? sized.toBuilder().memory(sizing.memory()).build() : sized;
  }

  /**
   * Whether it has agreed to share its CPUs, or is made to. A partition of whole nodes overrules
   * it.
   */
  public boolean oversubscribes() {
    NodeClaim claim = allocation == null ? NodeClaim.OWN_CPUS : allocation.claim();
    return claim == NodeClaim.SHARED_CPUS
        || (request.resources().sharing() == ResourceRequest.Sharing.OVERSUBSCRIBE
            && claim != NodeClaim.WHOLE_NODES);
  }

  /** The TRES that it was given, or else those that it asks for. */
  public Tres tres() {
    return allocation == null ? requested : allocation.tres();
  }

  /** AllocTRES. */
  public Optional<Tres> allocatedTres() {
    return Optional.ofNullable(allocation == null ? formerTres : allocation.tres());
  }

  /** Its present run, or its next while it is pending. */
  public JobRun run() {
    return new JobRun(id, restarts);
  }

  /** The allocation of a job that is known to have one. */
  public Allocation allocated() {
    return requireNonNull(allocation);
  }

  /** Whether it is a component of a heterogeneous job other than the first. */
  public boolean isLaterComponent() {
    return het != null && het.offset() > 0;
  }

  /** The id of its heterogeneous job, or else its own. */
  public long leaderId() {
    return het == null ? id : het.leaderId();
  }

  /** As it would be if it began to run at {@code start}, for asking what that would bring about. */
  public JobStatus runningOn(Allocation given, long start, long limit) {
    return toBuilder()
        .state(JobState.RUNNING)
        .allocation(given)
        .startTime(start)
        .endTime(start + plannedLength(limit))
        .build();
  }

  public boolean isPending() {
    return state == JobState.PENDING;
  }

  /** Whether nodes are allocated to it, as they are to a CONFIGURING or SUSPENDED job too. */
  public boolean holdsResources() {
    return state == JobState.RUNNING || state == JobState.SUSPENDED;
  }

  public boolean isSuspended() {
    return state == JobState.SUSPENDED;
  }

  /** Whether scontrol, and not gang scheduling, has suspended it. */
  public boolean isSuspendedByRequest() {
    return state == JobState.SUSPENDED && suspension().byRequest();
  }

  /** Whether scontrol has suspended it, which acts as an administrator's hold until a release. */
  public boolean isHeldBySuspension() {
    return state == JobState.SUSPENDED && suspension().takesPriority();
  }

  public Suspension suspension() {
    return suspensions == null ? Suspension.NONE : suspensions;
  }

  /** For how many seconds a job that has started has run by {@code moment}, or by its end. */
  public long ranBy(long moment) {
    if (isSuspended()) {
      return suspension().ranBefore();
    }
    long until = holdsResources() ? moment : endTime;
    return Math.max(
        0,
        suspensions == null
            ? until - startTime
            : suspensions.ranBefore() + until - suspensions.since());
  }

  /** For how many seconds its present run has been suspended by {@code moment}. */
  public long suspendedBy(long moment) {
    return suspension().earlier() + (isSuspended() ? moment - suspension().since() : 0);
  }

  public boolean isExpediting() {
    return heldState == JobState.EXPEDITING && isPending();
  }

  /** Whether its processes can run: its nodes are all up, and it is not suspended. */
  public boolean executes() {
    return state == JobState.RUNNING && !configuring;
  }

  public boolean isFinished() {
    return state.isFinal();
  }

  /** Whether a user may begin to work in its allocation. */
  public boolean isReady() {
    return !configuring && awaitedScript == null;
  }

  /** The partition that it runs or ran in, or else those that it may run in. */
  public ImmutableList<String> partitions() {
    return allocation != null && !isPending()
        ? ImmutableList.of(allocation.partition())
        : request.partitions();
  }

  /** The one reservation in which it runs or ran, if any. */
  public @Nullable String runsInReservation() {
    return reservationUse == null ? request.reservation() : reservationUse.name();
  }

  /** The same job as it starts in {@code use}, or with null as it goes back to the queue. */
  public JobStatus using(@Nullable ReservationUse use) {
    if (use == null && reservationUse == null) {
      return this;
    }
    JobStatusBuilder next = toBuilder().reservationUse(use);
    if (use != null && use.isMagnetic()) {
      next.request(request.toBuilder().reservation(use.name()).build());
    } else if (reservationUse != null && reservationUse.isMagnetic()) {
      next.request(request.toBuilder().reservation(null).build());
    }
    return next.build();
  }

  /** The same job in one of the several QOS that it names. */
  public JobStatus inQos(String name) {
    return toBuilder().request(request.inQos(name)).build();
  }

  /** The nodes that it has or had. */
  public ImmutableList<String> nodes() {
    return allocation == null ? ImmutableList.of() : allocation.nodes();
  }

  /** The node that runs or ran its script; none is chosen while its nodes boot. */
  public Optional<String> batchHost() {
    return allocation == null || configuring
        ? Optional.empty()
        : Optional.of(allocation.shares().get(0).node());
  }

  /**
   * How Slurm's log names it: {@code JobId=7}, {@code JobId=6+1(7)}, {@code JobId=1_3(7)} or {@code
   * JobId=1_*}.
   */
  public String logName() {
    if (het != null) {
      return "JobId=" + het.text() + "(" + id + ")";
    }
    if (array == null) {
      return "JobId=" + id;
    }
    return "JobId="
        + array.arrayId()
        + (array.gathered() ? "_*" : "_" + array.task() + "(" + id + ")");
  }
}
