package ctldsim.simulation.snapshot;

import ctldsim.common.conf.ConfigText;
import java.util.Optional;

/** Those files of a site's {@code state/} that scontrol wrote. */
public record SnapshotFiles(
    Optional<ConfigText> nodes,
    Optional<ConfigText> partitions,
    Optional<ConfigText> reservations,
    Optional<ConfigText> jobs) {
  public boolean isEmpty() {
    return nodes.isEmpty() && partitions.isEmpty() && reservations.isEmpty() && jobs.isEmpty();
  }
}
