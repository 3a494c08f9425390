package ctldsim.protocol;

/** The refusals that only orders about existing jobs and partitions meet. */
public final class AdminErrors {
  public static final SlurmError ALREADY_DONE =
      new SlurmError("Job/step already completing or completed");
  public static final SlurmError NOT_NOW =
      new SlurmError("Job can not be altered now, try again later");
  public static final SlurmError NO_SCRIPT = new SlurmError("Job script not specified");
  public static final SlurmError NOT_PENDING = new SlurmError("Job is no longer pending execution");
  public static final SlurmError NOT_RUNNING = new SlurmError("Job is not running");
  public static final SlurmError PENDING = new SlurmError("Job is pending execution");
  public static final SlurmError HELD =
      new SlurmError("Job is in held state, pending scheduler release");
  public static final SlurmError DISABLED =
      new SlurmError("Requested operation is presently disabled");
  public static final SlurmError BATCH_ONLY =
      new SlurmError("Only batch jobs are accepted or processed");
  public static final SlurmError NOT_SUPPORTED =
      new SlurmError("Requested operation not supported on this system");
  public static final SlurmError PRIORITY_NOT_PERSISTENT =
      new SlurmError("Changes to job priority are not persistent, change nice instead");
  public static final SlurmError INVALID_TIME = new SlurmError("Invalid time specified");
  public static final SlurmError INVALID_TIME_MIN =
      new SlurmError("Invalid time-min specification (exceeds job's time or other limits)");
  public static final SlurmError PARTITION_IN_USE = new SlurmError("Partition is in use");

  public static final SlurmError NOT_LEADER = new SlurmError("Job not heterogeneous job leader");
  public static final SlurmError NOT_WHOLE_HET_JOB =
      new SlurmError("Operation not permitted on individual component of heterogeneous job");

  private AdminErrors() {}
}
