package ctldsim.protocol.job;

/** A job's state as squeue names it. */
public enum JobState {
  PENDING("PD"),
  RUNNING("R"),
  /** It keeps its nodes, and its processes are stopped. */
  SUSPENDED("S"),
  COMPLETED("CD"),
  CANCELLED("CA"),
  FAILED("F"),
  TIMEOUT("TO"),
  NODE_FAIL("NF"),
  PREEMPTED("PR"),
  DEADLINE("DL"),
  OUT_OF_MEMORY("OOM"),
  /** Shown for a RUNNING job that waits for its nodes to boot. */
  CONFIGURING("CF"),
  /** Shown for a RUNNING job that was sent SIGSTOP, and no SIGCONT since. */
  STOPPED("ST"),
  /** Shown for a finished or requeued job of which some node is not yet clear. */
  COMPLETING("CG"),
  /** Shown for a PENDING job that was requeued and held. */
  REQUEUE_HOLD("RH"),
  /** Shown for a PENDING job that is held because its reservation is over. */
  RESV_DEL_HOLD("RD"),
  /** Shown for a PENDING job that was held by {@code requeuehold State=SpecialExit}. */
  SPECIAL_EXIT("SE"),
  /** Shown for a PENDING job that {@code --requeue=expedite} puts first. Its code stays PD. */
  EXPEDITING("PD");

  private final String code;

  JobState(String code) {
    this.code = code;
  }

  /** Whether a job in this state has ended, for good unless it is requeued. */
  public boolean isFinal() {
    return switch (this) {
      case COMPLETED, CANCELLED, FAILED, TIMEOUT, NODE_FAIL, PREEMPTED, DEADLINE, OUT_OF_MEMORY ->
          true;
      case PENDING,
          RUNNING,
          SUSPENDED,
          EXPEDITING,
          CONFIGURING,
          STOPPED,
          COMPLETING,
          REQUEUE_HOLD,
          RESV_DEL_HOLD,
          SPECIAL_EXIT ->
          false;
    };
  }

  public String code() {
    return code;
  }
}
