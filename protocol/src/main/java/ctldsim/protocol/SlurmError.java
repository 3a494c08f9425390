package ctldsim.protocol;

/** One of Slurm's error texts. Those of one topic only are declared with that topic. */
public record SlurmError(String text) {
  public static final SlurmError UNSPECIFIED = new SlurmError("Unspecified error");
  public static final SlurmError ACCESS_DENIED = new SlurmError("Access/permission denied");
  public static final SlurmError INVALID_USER = new SlurmError("Invalid user id");
  public static final SlurmError INVALID_JOB_ID = new SlurmError("Invalid job id specified");
  public static final SlurmError JOB_FINISHED = new SlurmError("Job has already finished");
  public static final SlurmError INVALID_NODE_NAME = new SlurmError("Invalid node name specified");
  public static final SlurmError INVALID_PARTITION =
      new SlurmError("Invalid partition name specified");
  public static final SlurmError INVALID_QOS = new SlurmError("Invalid qos specification");
  public static final SlurmError NODE_CONFIGURATION =
      new SlurmError("Requested node configuration is not available");
  public static final SlurmError TOPOLOGY_CONFIGURATION =
      new SlurmError("Requested topology configuration is not available");
  public static final SlurmError PARTITION_CONFIGURATION =
      new SlurmError("Requested partition configuration not available now");
  public static final SlurmError NOT_TOP_PRIORITY =
      new SlurmError("Immediate execution impossible, insufficient priority");
  public static final SlurmError DEPENDENCY = new SlurmError("Job dependency problem");

  /** The refusal at MaxJobCount. */
  public static final SlurmError QUEUE_FULL = new SlurmError("Resource temporarily unavailable");

  public static final SlurmError NODES_BUSY = new SlurmError("Requested nodes are busy");
  public static final SlurmError TOO_MANY_CPUS =
      new SlurmError("More processors requested than permitted");
  public static final SlurmError INVALID_GRES =
      new SlurmError("Invalid generic resource (gres) specification");
  public static final SlurmError INVALID_TASK_COUNT =
      new SlurmError("Task count specification invalid");
  public static final SlurmError INVALID_NODE_COUNT =
      new SlurmError("Node count specification invalid");
  public static final SlurmError INVALID_TIME_LIMIT =
      new SlurmError("Requested time limit is invalid (missing or exceeds some limit)");
}
