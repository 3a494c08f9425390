package ctldsim.protocol.license;

/** A license at one moment. */
public record LicenseView(String name, long total, long used, long reserved) {
  /** Never negative, though a reconfigure may leave fewer than are in use. */
  public long free() {
    return Math.max(0, total - used);
  }
}
