package ctldsim.controller.slurmdbd;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.step.StepEnded;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What accounting knows of one run of a job, from its submission or requeue to its end. */
public final class RunRecord {
  private static final String REQUEUED = "REQUEUED";
  private static final String RESIZING = "RESIZING";

  private static final ImmutableSet<PendingReason> UNRECORDED_REASONS =
      ImmutableSet.of(
          PendingReason.NONE,
          PendingReason.PRIORITY,
          PendingReason.RESOURCES,
          PendingReason.HELD_BY_USER,
          PendingReason.HELD_BY_ADMIN);

  private final List<StepRecord> steps = new ArrayList<>();
  private JobStatus status;
  private String state = JobState.PENDING.name();
  private long start = Clock.UNSET;
  private long end = Clock.UNSET;
  private long priority;
  private PendingReason reason = PendingReason.NONE;
  private boolean throttled;
  private String failedNode = "";

  RunRecord(JobStatus status, long priority) {
    this.status = status;
    this.priority = priority;
    follow(status);
  }

  /** The job as it last was in this run. It has an allocation only if this run began. */
  public JobStatus status() {
    return status;
  }

  /** The name of a {@link JobState}, REQUEUED or RESIZING. */
  public String state() {
    return state;
  }

  /** {@code Clock.UNSET} if it never began; {@link #end} likewise. */
  public long start() {
    return start;
  }

  public long end() {
    return end;
  }

  /** Whether it waits because enough of its array's tasks run, which makes it ineligible. */
  public boolean isThrottled() {
    return throttled && status.isPending();
  }

  public long priority() {
    return status.hold() == Hold.NONE ? priority : 0;
  }

  /** The last thing other than its turn that kept it waiting. */
  public PendingReason reason() {
    return reason;
  }

  /** The node whose failure ended it; empty if none did. */
  public String failedNode() {
    return failedNode;
  }

  public List<StepRecord> steps() {
    return Collections.unmodifiableList(steps);
  }

  /** A run that the controller ended is recorded before its script has died of the signal. */
  public ExitStatus exit() {
    if (state.equals(JobState.NODE_FAIL.name())) {
      return ExitStatus.of(1);
    }
    return state.equals(JobState.FAILED.name()) ? status.exit() : ExitStatus.SUCCESS;
  }

  /** The worst exit among the steps that srun made. */
  public ExitStatus derivedExit() {
    return steps.stream()
        .filter(record -> record.step().isNumbered())
        .map(StepRecord::exit)
        .max(ExitStatus.WORST_LAST)
        .orElse(ExitStatus.SUCCESS);
  }

  boolean hasEnded() {
    return end != Clock.UNSET;
  }

  void follow(JobStatus next) {
    status = next;
    state = next.state().name();
    if (next.holdsResources()) {
      start = next.startTime();
    } else if (next.isFinished()) {
      end = next.endTime();
    }
  }

  /** Ends a run after which the job is pending again. */
  void endByRequeue(JobCause cause, long time) {
    end = time;
    state =
        switch (cause) {
          case REQUEUED_BY_NODE_FAILURE, REQUEUED_AS_MISSING, LAUNCH_LOST, OUTLIVED_CONFIGURATION ->
              JobState.NODE_FAIL.name();
          case REQUEUED_BY_PREEMPTION -> JobState.PREEMPTED.name();
          default -> REQUEUED;
        };
  }

  /** A job that loses a node goes on in a new record, and its steps stay with the first. */
  void endByResize(long time) {
    end = time;
    state = RESIZING;
  }

  /** Whether the same run goes on in a later record. */
  public boolean isResized() {
    return state.equals(RESIZING);
  }

  void abandon(long time) {
    if (!hasEnded()) {
      end = time;
      state = JobState.CANCELLED.name();
    }
    for (StepRecord step : steps) {
      if (step.end() == Clock.UNSET) {
        step.end(new StepEnded(step.step(), JobState.CANCELLED, ExitStatus.SUCCESS, null), time);
      }
    }
  }

  void blame(String node) {
    failedNode = node;
  }

  void setPriority(long next) {
    priority = next;
  }

  void waitFor(PendingReason next) {
    throttled = next.equals(PendingReason.ARRAY_TASK_LIMIT);
    if (!UNRECORDED_REASONS.contains(next)) {
      reason = next;
    }
  }

  void add(StepRecord step) {
    steps.add(step);
  }

  Optional<StepRecord> step(int id) {
    return Lists.reverse(steps).stream().filter(record -> record.step().id() == id).findFirst();
  }
}
