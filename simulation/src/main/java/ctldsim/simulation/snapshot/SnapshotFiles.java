package ctldsim.simulation.snapshot;

import ctldsim.common.conf.ConfigText;
import java.util.Optional;

/** Those files of a site's {@code state/} that scontrol wrote. */
public record SnapshotFiles(
    Optional<ConfigText> nodes,
    Optional<ConfigText> partitions,
    Optional<ConfigText> reservations,
    Optional<ConfigText> jobs) {
  /** A blank file counts as a missing one, since scontrol always prints something. */
  public SnapshotFiles {
    nodes = nodes.filter(SnapshotFiles::hasText);
    partitions = partitions.filter(SnapshotFiles::hasText);
    reservations = reservations.filter(SnapshotFiles::hasText);
    jobs = jobs.filter(SnapshotFiles::hasText);
  }

  private static boolean hasText(ConfigText file) {
    return !file.text().isBlank();
  }

  public boolean isEmpty() {
    return nodes.isEmpty() && partitions.isEmpty() && reservations.isEmpty() && jobs.isEmpty();
  }
}
