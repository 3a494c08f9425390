package ctldsim.controller.submit;

import com.google.common.collect.ImmutableSet;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.job.PendingReason;

/** What {@code --immediate} is told when its job cannot start. */
final class ImmediateRefusals {
  private static final String IMPOSSIBLE = "Immediate execution impossible";
  static final SlurmError DEFERRED =
      new SlurmError(IMPOSSIBLE + ". Individual job submission scheduling attempts deferred");
  static final SlurmError FRAGMENTED =
      new SlurmError(IMPOSSIBLE + ", resources too fragmented for allocation");

  private ImmediateRefusals() {}

  static SlurmError of(PendingReason reason) {
    if (reason.meansNodesNotAvailable()) {
      return new SlurmError("Required node not available (down, drained or reserved)");
    }
    if (ImmutableSet.of(
            PendingReason.HELD_BY_USER,
            PendingReason.BEGIN_TIME,
            PendingReason.DEPENDENCY,
            PendingReason.DEPENDENCY_NEVER_SATISFIED)
        .contains(reason)) {
      return SlurmError.DEPENDENCY;
    }
    if (reason.equals(PendingReason.PARTITION_DOWN)) {
      return new SlurmError("Partition in DOWN state");
    }
    if (reason.comesFromPartition()) {
      return SlurmError.PARTITION_CONFIGURATION;
    }
    return reason.equals(PendingReason.PRIORITY)
        ? SlurmError.NOT_TOP_PRIORITY
        : SlurmError.NODES_BUSY;
  }
}
