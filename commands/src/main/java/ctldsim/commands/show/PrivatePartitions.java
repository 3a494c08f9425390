package ctldsim.commands.show;

import ctldsim.commands.Connection;
import ctldsim.common.conf.ConfKey;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.partition.ListPartitions;
import java.util.Optional;

/**
 * Slurm's squeue and {@code scontrol show node} load the partitions too, which PrivateData may
 * refuse (scenario private-partitions).
 */
public final class PrivatePartitions {
  private PrivatePartitions() {}

  /** The error that loading them gives, if any. */
  public static Optional<String> errorOf(Connection controller) {
    if (controller.ask(new ShowConfig()).slurm().isSet(ConfKey.PRIVATE_DATA)) {
      try {
        controller.ask(new ListPartitions(/* withHidden= */ true));
      } catch (SlurmRefusal refusal) {
        return Optional.of(refusal.error().text());
      }
    }
    return Optional.empty();
  }
}
