package ctldsim.protocol.job;

import java.util.Optional;

/** Each reason that squeue can print for a job. A {@code *} in its wording stands for a detail. */
public enum ReasonCode {
  NONE("None", ReasonCategory.RESOURCES),
  RESOURCES("Resources", ReasonCategory.RESOURCES),
  NODES_UNAVAILABLE(
      "Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions",
      ReasonCategory.RESOURCES),
  NO_TOPOLOGY_UNIT("No suitable topology unit found", ReasonCategory.RESOURCES),
  NO_TOPOLOGY_UNIT_FOR_SEGMENT(
      "No suitable topology unit found for segment", ReasonCategory.RESOURCES),
  TOPOLOGY_UNIT_TOO_SMALL("Insufficient resources in topology unit", ReasonCategory.RESOURCES),
  TOPOLOGY_WEIGHTS(
      "Weight-based selection could not satisfy request within topology unit",
      ReasonCategory.RESOURCES),
  TOPOLOGY_NODE_LIMIT(
      "Exceeded maximum node limit during topology allocation", ReasonCategory.RESOURCES),
  NAMED_NODES_MISS_TOPOLOGY("Required nodes do not fit topology", ReasonCategory.RESOURCES),
  PRIORITY("Priority", ReasonCategory.PRIORITY),
  REQUIRED_NODE_NOT_AVAILABLE("ReqNodeNotAvail, *", ReasonCategory.NODES_NOT_AVAILABLE),

  NODE_NOT_AVAILABLE("ReqNodeNotAvail", ReasonCategory.NODES_NOT_AVAILABLE),
  HELD_BY_USER("JobHeldUser", ReasonCategory.HOLD),
  HELD_BY_ADMIN("JobHeldAdmin", ReasonCategory.HOLD),
  REQUEUED_HELD("job requeued in held state", ReasonCategory.HOLD),
  LAUNCH_FAILED("launch failed requeued held", ReasonCategory.HOLD),
  LAUNCH_FAILURE_LIMIT("launch failure limit exceeded requeued held", ReasonCategory.HOLD),
  RESERVATION_DELETED("Reservation * was deleted", ReasonCategory.HOLD),

  LICENSES_INVALID("License request '*' is no longer valid, holding job", ReasonCategory.HOLD),
  BEGIN_TIME("BeginTime", ReasonCategory.START_CONDITION),
  DEPENDENCY("Dependency", ReasonCategory.START_CONDITION),
  DEPENDENCY_NEVER_SATISFIED("DependencyNeverSatisfied", ReasonCategory.START_CONDITION),

  PARTITION_DOWN("PartitionDown", ReasonCategory.PARTITION),
  PARTITION_INACTIVE("PartitionInactive", ReasonCategory.PARTITION),
  PARTITION_TIME_LIMIT("PartitionTimeLimit", ReasonCategory.PARTITION),
  PARTITION_NODE_LIMIT("PartitionNodeLimit", ReasonCategory.PARTITION),
  PARTITION_CONFIG("PartitionConfig", ReasonCategory.PARTITION),
  MAX_MEMORY("MaxMemPerLimit", ReasonCategory.PARTITION),
  GROUP_DENIED("uid *", ReasonCategory.PARTITION),
  BAD_CONSTRAINTS("BadConstraints", ReasonCategory.CONSTRAINTS),

  INVALID_ACCOUNT("InvalidAccount", ReasonCategory.ACCESS),
  INVALID_QOS("InvalidQOS", ReasonCategory.ACCESS),
  QOS_DENIED("Job's QOS not permitted to use this partition (*)", ReasonCategory.ACCESS),
  ASSOCIATION_LIMIT("Assoc*", ReasonCategory.ACCOUNTING_LIMIT),
  QOS_LIMIT("QOS*", ReasonCategory.ACCOUNTING_LIMIT),
  /** A QOS's limit whose word does not name the QOS, such as MaxJobsPerAccount. */
  QOS_MEMBER_LIMIT("Max*", ReasonCategory.ACCOUNTING_LIMIT),

  MAX_POWERED_NODES("MaxPoweredUpNodes", ReasonCategory.POWER_LIMIT),
  PROLOG("Prolog", ReasonCategory.PREPARATION),
  ARRAY_TASK_LIMIT("JobArrayTaskLimit", ReasonCategory.ARRAY_THROTTLE),
  LICENSES("Licenses", ReasonCategory.LICENSES),
  RESERVATION("Reservation", ReasonCategory.RESERVATION),

  NON_ZERO_EXIT_CODE("NonZeroExitCode", ReasonCategory.FAILURE),
  RAISED_SIGNAL("RaisedSignal:*", ReasonCategory.FAILURE),
  TIME_LIMIT("TimeLimit", ReasonCategory.FAILURE),
  NODE_DOWN("NodeDown", ReasonCategory.FAILURE),
  OUT_OF_MEMORY("OutOfMemory", ReasonCategory.FAILURE),
  DEADLINE("DeadLine", ReasonCategory.FAILURE),

  /** A real controller's reason that is not modelled. It lasts until a pass gives another. */
  OTHER("*", ReasonCategory.RESOURCES);

  private final String beforeDetail;
  private final String afterDetail;
  private final boolean hasDetail;
  private final ReasonCategory category;

  ReasonCode(String wording, ReasonCategory category) {
    int detail = wording.indexOf('*');
    this.hasDetail = detail >= 0;
    this.beforeDetail = hasDetail ? wording.substring(0, detail) : wording;
    this.afterDetail = hasDetail ? wording.substring(detail + 1) : "";
    this.category = category;
  }

  public ReasonCategory category() {
    return category;
  }

  /** Whether it is a sentence that a topology puts in the place of Resources. */
  public boolean comesFromTopology() {
    return switch (this) {
      case NO_TOPOLOGY_UNIT,
          NO_TOPOLOGY_UNIT_FOR_SEGMENT,
          TOPOLOGY_UNIT_TOO_SMALL,
          TOPOLOGY_WEIGHTS,
          TOPOLOGY_NODE_LIMIT,
          NAMED_NODES_MISS_TOPOLOGY ->
          true;
      default -> false;
    };
  }

  public boolean hasDetail() {
    return hasDetail;
  }

  String text(String detail) {
    return hasDetail ? beforeDetail + detail + afterDetail : beforeDetail;
  }

  /** The detail in {@code text}, if that is this code's wording. */
  Optional<String> detailIn(String text) {
    int end = text.length() - afterDetail.length();
    boolean hasLength = hasDetail ? end > beforeDetail.length() : end == beforeDetail.length();
    return hasLength && text.startsWith(beforeDetail) && text.endsWith(afterDetail)
        ? Optional.of(text.substring(beforeDetail.length(), end))
        : Optional.empty();
  }
}
