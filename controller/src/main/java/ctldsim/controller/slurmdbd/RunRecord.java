package ctldsim.controller.slurmdbd;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.RecordedStep;
import ctldsim.protocol.accounting.RunView;
import ctldsim.protocol.accounting.RunViewBuilder;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepEnded;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The record of one run of a job, which follows the journal until the run has ended. */
final class RunRecord {
  private static final String REQUEUED = "REQUEUED";
  private static final String RESIZING = "RESIZING";

  private static final ImmutableSet<PendingReason> UNRECORDED_REASONS =
      ImmutableSet.of(
          PendingReason.NONE,
          PendingReason.PRIORITY,
          PendingReason.RESOURCES,
          PendingReason.HELD_BY_USER,
          PendingReason.HELD_BY_ADMIN);

  private final AccountingDatabase database;
  private final List<RecordedStep> steps = new ArrayList<>();
  private final SuspendedSpans suspensions;
  private JobStatus status;
  private String state = JobState.PENDING.name();
  private long start = Clock.UNSET;
  private long end = Clock.UNSET;
  private long associationId;
  private long qosId;
  private long priority;
  private PendingReason reason = PendingReason.NONE;
  private boolean throttled;
  private ExitStatus exitOfRequeue = ExitStatus.SUCCESS;
  private String failedNode = "";

  RunRecord(
      AccountingDatabase database, JobStatus status, long priority, SuspendedSpans suspensions) {
    this.database = database;
    this.suspensions = suspensions;
    this.status = status;
    this.priority = priority;
    follow(status);
  }

  /** What a client sees of it, with those of its steps that are {@code wanted}. */
  RunView view(Predicate<Step> wanted) {
    return RunViewBuilder.builder()
        .status(status)
        .state(state)
        .associationId(associationId)
        .qos(qos())
        .qosId(qosId)
        .eligible(eligible())
        .throttled(isThrottled())
        .start(start)
        .end(end)
        .priority(priority())
        .reason(reason)
        .exit(exit())
        .derivedExit(derivedExit())
        .failedNode(failedNode)
        .suspensions(suspensions.all())
        .steps(
            steps.stream()
                .filter(record -> wanted.test(record.step()))
                .map(record -> suspensions.isOpen() ? record.suspended() : record)
                .sorted(Comparator.comparing(record -> record.step().isNumbered()))
                .collect(toImmutableList()))
        .build();
  }

  SuspendedSpans suspensions() {
    return suspensions;
  }

  long associationId() {
    return associationId;
  }

  String qos() {
    return requireNonNullElse(status.request().qos(), Qos.NORMAL);
  }

  /** Since when it could start, or when its begin time will let it. */
  long eligible() {
    if (isThrottled()) {
      return Clock.UNSET;
    }
    return status.eligibleTime() == Clock.UNSET && status.hold() == Hold.NONE
        ? status.beginTime()
        : status.eligibleTime();
  }

  /** The job as it last was in this run. It has an allocation only if this run began. */
  JobStatus status() {
    return status;
  }

  /** The name of a {@link JobState}, REQUEUED or RESIZING. */
  String state() {
    return state;
  }

  /** {@code Clock.UNSET} if it never began; {@link #end} likewise. */
  long start() {
    return start;
  }

  long end() {
    return end;
  }

  /** Whether it waits because enough of its array's tasks run, which makes it ineligible. */
  private boolean isThrottled() {
    return throttled && status.isPending();
  }

  long priority() {
    return status.hold() == Hold.NONE ? priority : 0;
  }

  /** The last thing other than its turn that kept it waiting. */
  PendingReason reason() {
    return reason;
  }

  /** A run that the controller ended is recorded before its script has died of the signal. */
  private ExitStatus exit() {
    boolean wasRefused =
        status.allocation() == null
            && (state.equals(JobState.FAILED.name())
                || (state.equals(JobState.CANCELLED.name())
                    && status.cancelledBy() == null
                    && !status.exit().isSuccess()));
    if (wasRefused || state.equals(JobState.NODE_FAIL.name())) {
      return ExitStatus.of(1);
    }
    if (state.equals(REQUEUED)) {
      return exitOfRequeue;
    }
    boolean failed =
        state.equals(JobState.FAILED.name()) || state.equals(JobState.OUT_OF_MEMORY.name());
    return failed ? status.exit() : ExitStatus.SUCCESS;
  }

  /** The worst exit among the steps that srun made. */
  private ExitStatus derivedExit() {
    return steps.stream()
        .filter(record -> record.step().isNumbered())
        .map(RecordedStep::exit)
        .max(ExitStatus.WORST_LAST)
        .orElse(ExitStatus.SUCCESS);
  }

  boolean hasEnded() {
    return end != Clock.UNSET;
  }

  void follow(JobStatus next) {
    status = isKnownAsComponent(next) ? next : next.toBuilder().het(null).build();
    associationId = database.associationOf(next).map(own -> database.idOf(own.key())).orElse(0L);
    qosId = database.idOfQos(qos());
    state = next.state().name();
    suspensions.follow(next);
    if (next.holdsResources()
        || (start == Clock.UNSET && next.isFinished() && next.allocation() != null)) {
      start = Math.max(next.startTime(), next.resizeTime());
    }
    if (next.isFinished()) {
      end = next.endTime();
    }
  }

  /**
   * A job that is eligible at once is recorded before it becomes a component, and shows as a plain
   * job until it starts (scenario sacct-shows-waiting-components-as-plain-jobs).
   */
  private static boolean isKnownAsComponent(JobStatus job) {
    return job.het() == null
        || job.allocation() != null
        || job.restarts() > 0
        || job.eligibleTime() != job.submitTime();
  }

  /** Ends a run after which the job is pending again. */
  void endByRequeue(JobChanged requeue, long time) {
    end = status.isSuspended() ? status.suspension().since() : time;
    exitOfRequeue = requeue.after().exit();
    suspensions.follow(requeue.after());
    state =
        switch (requeue.cause()) {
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
  boolean isResized() {
    return state.equals(RESIZING);
  }

  void abandon(long time) {
    if (!hasEnded()) {
      end = time;
      state = JobState.CANCELLED.name();
    }
    steps.replaceAll(
        record ->
            record.end() != Clock.UNSET
                ? record
                : record.after(
                    new StepEnded(record.step(), JobState.CANCELLED, ExitStatus.SUCCESS, null),
                    time));
  }

  void blame(String node) {
    failedNode = node;
  }

  void setPriority(long next) {
    priority = next;
  }

  void waitFor(PendingReason next) {
    throttled = next.equals(PendingReason.ARRAY_TASK_LIMIT);
    if (!UNRECORDED_REASONS.contains(next) && !next.code().comesFromTopology()) {
      reason = next;
    }
  }

  void add(Step step) {
    steps.add(RecordedStep.running(step));
  }

  void changeStep(int id, int component, UnaryOperator<RecordedStep> change) {
    for (int place = steps.size() - 1; place >= 0; place--) {
      Step step = steps.get(place).step();
      if (step.id() == id && step.component() == component) {
        steps.set(place, change.apply(steps.get(place)));
        return;
      }
    }
  }
}
