package ctldsim.simulation.snapshot;

import com.google.common.base.Enums;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import ctldsim.common.message.JobScript;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCategory;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.Map;

/** Reads from a job's record its state, its hold and its reason. */
final class JobStateReader {
  /** The states that are not modelled, but make no difference to the queue. */
  private static final ImmutableMap<String, JobState> ALIKE =
      ImmutableMap.<String, JobState>builder()
          .put("BOOT_FAIL", JobState.NODE_FAIL)
          .put("REVOKED", JobState.CANCELLED)
          .put("STAGE_OUT", JobState.COMPLETED)
          .put("REQUEUED", JobState.PENDING)
          .put("REQUEUE_FED", JobState.PENDING)
          .put("RESIZING", JobState.RUNNING)
          .put("SIGNALING", JobState.RUNNING)
          .buildOrThrow();

  private static final String NODE_LIST = "UnavailableNodes:";
  private static final ImmutableSet<JobState> HELD_STATES =
      ImmutableSet.of(
          JobState.REQUEUE_HOLD,
          JobState.RESV_DEL_HOLD,
          JobState.SPECIAL_EXIT,
          JobState.EXPEDITING);

  private final ShowRecord record;
  private final PendingReason reason;
  private final JobState shown;
  private final JobState state;

  JobStateReader(ShowRecord record, Map<String, PendingReason> knownReasons) {
    this.record = record;
    this.reason =
        knownReasons.computeIfAbsent(
            record.find("Reason").orElse("None"), JobStateReader::reasonOf);
    this.shown = shownState();
    this.state =
        switch (shown) {
          case CONFIGURING, STOPPED -> JobState.RUNNING;
          case COMPLETING -> stateBehindCompleting();
          default -> HELD_STATES.contains(shown) ? JobState.PENDING : shown;
        };
  }

  private JobState shownState() {
    String word = record.get("JobState");
    JobState known = ALIKE.get(word);
    return known != null
        ? known
        : Enums.getIfPresent(JobState.class, word)
            .toJavaUtil()
            .orElseThrow(() -> record.bad("JobState", "a job's state"));
  }

  /**
   * COMPLETING hides how the run ended, so that is told from the reason and the exit code. Only a
   * job that waits lists several partitions.
   */
  private JobState stateBehindCompleting() {
    ExitStatus exit = exit("ExitCode");
    boolean waitsAgain =
        reason.equals(PendingReason.BEGIN_TIME)
            || reason.category() == ReasonCategory.HOLD
            || record.list("Partition").size() > 1;
    if (waitsAgain && record.number("Restarts", 0) > 0) {
      return JobState.PENDING;
    } else if (reason.equals(PendingReason.TIME_LIMIT)) {
      return JobState.TIMEOUT;
    } else if (reason.equals(PendingReason.NODE_DOWN)) {
      return JobState.NODE_FAIL;
    } else if (exit.isOutOfMemory()) {
      return JobState.OUT_OF_MEMORY;
    } else if (exit.code() != 0 || reason.category() == ReasonCategory.FAILURE) {
      return JobState.FAILED;
    }
    return exit.isSuccess() ? JobState.COMPLETED : JobState.CANCELLED;
  }

  /** scontrol prints each blank of a reason as an underscore, which a node's name can hold too. */
  private static PendingReason reasonOf(String printed) {
    int list = printed.contains(NODE_LIST) ? printed.indexOf(NODE_LIST) : printed.length();
    String text = printed.substring(0, list).replace('_', ' ') + printed.substring(list);
    return PendingReason.parse(text).orElseGet(() -> new PendingReason(ReasonCode.OTHER, text));
  }

  PendingReason reason() {
    return reason;
  }

  boolean isPending() {
    return state == JobState.PENDING;
  }

  boolean isOver() {
    return state.isFinal();
  }

  boolean hasOrHadNodes() {
    return !isPending() || shown == JobState.COMPLETING;
  }

  JobStatusBuilder read() {
    return JobStatusBuilder.builder()
        .state(state)
        .configuring(shown == JobState.CONFIGURING)
        .powersUp(shown == JobState.CONFIGURING)
        .awaitedScript(
            shown == JobState.RUNNING && reason.code() == ReasonCode.PROLOG
                ? JobScript.PROLOG
                : null)
        .completing(shown == JobState.COMPLETING && record.find("NodeList").isPresent())
        .stoppedBySignal(shown == JobState.STOPPED)
        .heldState(HELD_STATES.contains(shown) ? shown : null)
        .hold(hold())
        .exit(exit("ExitCode"))
        .derivedExit(exit("DerivedExitCode"))
        .failedNode(record.find("FailedNode").orElse(null))
        .restarts(Ints.saturatedCast(record.number("Restarts", 0)))
        .launchFailures(Ints.saturatedCast(Math.max(0, record.number("BatchFlag", 1) - 1)));
  }

  private Hold hold() {
    if (isOver() || state == JobState.SUSPENDED || !record.is("Priority", "0")) {
      return Hold.NONE;
    }
    return reason.equals(PendingReason.HELD_BY_ADMIN) || shown == JobState.RESV_DEL_HOLD
        ? Hold.ADMIN
        : Hold.USER;
  }

  private ExitStatus exit(String key) {
    return new ExitStatus(
        ResourceReader.part(record, key, ':', 0), ResourceReader.part(record, key, ':', 1));
  }
}
