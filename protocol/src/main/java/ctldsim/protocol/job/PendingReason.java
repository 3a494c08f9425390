package ctldsim.protocol.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reason that squeue prints. Those of one policy only are declared with that policy. */
public record PendingReason(String text) {
  public static final PendingReason NONE = new PendingReason("None");
  public static final PendingReason PRIORITY = new PendingReason("Priority");
  public static final PendingReason RESOURCES = new PendingReason("Resources");
  public static final PendingReason BEGIN_TIME = new PendingReason("BeginTime");
  public static final PendingReason HELD_BY_USER = new PendingReason("JobHeldUser");
  public static final PendingReason HELD_BY_ADMIN = new PendingReason("JobHeldAdmin");
  public static final PendingReason DEPENDENCY = new PendingReason("Dependency");
  public static final PendingReason DEPENDENCY_NEVER_SATISFIED =
      new PendingReason("DependencyNeverSatisfied");
  public static final PendingReason ARRAY_TASK_LIMIT = new PendingReason("JobArrayTaskLimit");
  public static final PendingReason PARTITION_DOWN = new PendingReason("PartitionDown");
  public static final PendingReason PARTITION_INACTIVE = new PendingReason("PartitionInactive");
  public static final PendingReason PARTITION_TIME_LIMIT = new PendingReason("PartitionTimeLimit");
  public static final PendingReason PARTITION_NODE_LIMIT = new PendingReason("PartitionNodeLimit");
  public static final PendingReason PARTITION_CONFIG = new PendingReason("PartitionConfig");
  public static final PendingReason MAX_MEMORY = new PendingReason("MaxMemPerLimit");
  public static final PendingReason BAD_CONSTRAINTS = new PendingReason("BadConstraints");
  public static final PendingReason NODES_UNAVAILABLE =
      new PendingReason(
          "Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority"
              + " partitions");
  public static final PendingReason NON_ZERO_EXIT_CODE = new PendingReason("NonZeroExitCode");
  public static final PendingReason TIME_LIMIT = new PendingReason("TimeLimit");
  public static final PendingReason NODE_DOWN = new PendingReason("NodeDown");
  public static final PendingReason DEADLINE = new PendingReason("DeadLine");

  private static final String NOT_AVAILABLE = "ReqNodeNotAvail, ";
  private static final String GROUP_DENIED = " not in group permitted to use this partition (";

  public static PendingReason nodesNotAvailable(String detail) {
    return new PendingReason(NOT_AVAILABLE + detail);
  }

  public static PendingReason groupDenied(long uid, String partition, List<String> allowed) {
    return new PendingReason(
        "uid "
            + uid
            + GROUP_DENIED
            + partition
            + "). groups allowed: "
            + String.join(",", allowed));
  }

  /** Written out, since a pass compares the reason of every job in the queue. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PendingReason reason && text.equals(reason.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  public boolean meansNodesNotAvailable() {
    return text.startsWith(NOT_AVAILABLE);
  }

  /** Whether it names the state or a limit of a partition. */
  public boolean comesFromPartition() {
    return text.startsWith("Partition") || equals(MAX_MEMORY) || text.contains(GROUP_DENIED);
  }

  /** Whether nothing but nodes is known to be in the job's way. */
  public boolean meansWaitingForNodes() {
    return equals(NONE) || equals(RESOURCES) || equals(NODES_UNAVAILABLE);
  }
}
