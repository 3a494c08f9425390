package ctldsim.protocol.license;

import org.jspecify.annotations.Nullable;

/**
 * A license at one moment.
 *
 * @param remote null for a license of slurm.conf
 */
public record LicenseView(
    String name, long total, long used, long reserved, LicenseView.@Nullable Remote remote) {
  /**
   * What the accounting database last said of a remote license.
   *
   * @param lastDeficit how many of the cluster's share somebody else had taken
   */
  public record Remote(long lastConsumed, long lastDeficit, long lastUpdate) {}

  /** Never negative, though a reconfigure may leave fewer than are in use. */
  public long free() {
    return Math.max(0, total - used - (remote == null ? 0 : remote.lastDeficit()));
  }
}
