package ctldsim.controller.submit;

import ctldsim.protocol.SlurmError;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCategory;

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
    if (reason.equals(PendingReason.HELD_BY_USER)
        || reason.category() == ReasonCategory.START_CONDITION) {
      return SlurmError.DEPENDENCY;
    }
    if (reason.equals(PendingReason.PARTITION_DOWN)) {
      return new SlurmError("Partition in DOWN state");
    }
    if (reason.code().comesFromTopology()) {
      return new SlurmError(reason.text());
    }
    if (reason.comesFromPartition()) {
      return SlurmError.PARTITION_CONFIGURATION;
    }
    return reason.equals(PendingReason.PRIORITY)
        ? SlurmError.NOT_TOP_PRIORITY
        : SlurmError.NODES_BUSY;
  }
}
