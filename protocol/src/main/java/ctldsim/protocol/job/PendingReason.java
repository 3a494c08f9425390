package ctldsim.protocol.job;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The reason that squeue prints for a job.
 *
 * @param detail the part of the wording that varies, such as a list of nodes; mostly empty
 */
public record PendingReason(ReasonCode code, String detail) {
  public static final PendingReason NONE = of(ReasonCode.NONE);
  public static final PendingReason PRIORITY = of(ReasonCode.PRIORITY);
  public static final PendingReason RESOURCES = of(ReasonCode.RESOURCES);
  public static final PendingReason NODES_UNAVAILABLE = of(ReasonCode.NODES_UNAVAILABLE);
  public static final PendingReason BEGIN_TIME = of(ReasonCode.BEGIN_TIME);
  public static final PendingReason HELD_BY_USER = of(ReasonCode.HELD_BY_USER);
  public static final PendingReason HELD_BY_ADMIN = of(ReasonCode.HELD_BY_ADMIN);
  public static final PendingReason DEPENDENCY = of(ReasonCode.DEPENDENCY);
  public static final PendingReason DEPENDENCY_NEVER_SATISFIED =
      of(ReasonCode.DEPENDENCY_NEVER_SATISFIED);
  public static final PendingReason ARRAY_TASK_LIMIT = of(ReasonCode.ARRAY_TASK_LIMIT);
  public static final PendingReason LICENSES = of(ReasonCode.LICENSES);
  public static final PendingReason PARTITION_DOWN = of(ReasonCode.PARTITION_DOWN);
  public static final PendingReason PARTITION_INACTIVE = of(ReasonCode.PARTITION_INACTIVE);
  public static final PendingReason PARTITION_TIME_LIMIT = of(ReasonCode.PARTITION_TIME_LIMIT);
  public static final PendingReason PARTITION_NODE_LIMIT = of(ReasonCode.PARTITION_NODE_LIMIT);
  public static final PendingReason PARTITION_CONFIG = of(ReasonCode.PARTITION_CONFIG);
  public static final PendingReason MAX_MEMORY = of(ReasonCode.MAX_MEMORY);
  public static final PendingReason BAD_CONSTRAINTS = of(ReasonCode.BAD_CONSTRAINTS);
  public static final PendingReason NON_ZERO_EXIT_CODE = of(ReasonCode.NON_ZERO_EXIT_CODE);
  public static final PendingReason TIME_LIMIT = of(ReasonCode.TIME_LIMIT);
  public static final PendingReason NODE_DOWN = of(ReasonCode.NODE_DOWN);
  public static final PendingReason DEADLINE = of(ReasonCode.DEADLINE);

  public static PendingReason of(ReasonCode code) {
    return new PendingReason(code, "");
  }

  public static PendingReason nodesNotAvailable(String detail) {
    return new PendingReason(ReasonCode.REQUIRED_NODE_NOT_AVAILABLE, detail);
  }

  public static PendingReason groupDenied(long uid, String partition, List<String> allowed) {
    return new PendingReason(
        ReasonCode.GROUP_DENIED,
        uid
            + " not in group permitted to use this partition ("
            + partition
            + "). groups allowed: "
            + String.join(",", allowed));
  }

  /**
   * The reason that squeue prints as {@code text}; empty for one that is not modelled. A fixed word
   * goes before a wording with a detail, so MaxMemPerLimit is not taken for a limit of a QOS.
   */
  public static Optional<PendingReason> parse(String text) {
    return Arrays.stream(ReasonCode.values())
        .filter(code -> code != ReasonCode.OTHER)
        .sorted(Comparator.comparing(ReasonCode::hasDetail))
        .flatMap(code -> code.detailIn(text).map(part -> new PendingReason(code, part)).stream())
        .findFirst();
  }

  /** As squeue prints it. It is for showing: decisions go by the code or the category. */
  public String text() {
    return code.text(detail);
  }

  /** The short reason behind a longer wording. squeue uses it where it lists several. */
  public PendingReason withoutDetails() {
    return switch (code) {
      case NODES_UNAVAILABLE -> RESOURCES;
      case REQUIRED_NODE_NOT_AVAILABLE -> of(ReasonCode.NODE_NOT_AVAILABLE);
      case REQUEUED_HELD, LAUNCH_FAILED -> HELD_BY_USER;
      default -> code.comesFromTopology() ? RESOURCES : this;
    };
  }

  public ReasonCategory category() {
    return code.category();
  }

  public boolean meansNodesNotAvailable() {
    return category() == ReasonCategory.NODES_NOT_AVAILABLE;
  }

  /** Whether it names the state or a limit of a partition. */
  public boolean comesFromPartition() {
    return category() == ReasonCategory.PARTITION;
  }

  /** Whether nothing but nodes is known to be in the job's way. */
  public boolean meansWaitingForNodes() {
    return category() == ReasonCategory.RESOURCES;
  }

  /** Written out for speed, since a pass compares the reason of every job in the queue. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PendingReason reason
        && code == reason.code
        && detail.equals(reason.detail);
  }

  @Override
  public int hashCode() {
    return text().hashCode();
  }
}
