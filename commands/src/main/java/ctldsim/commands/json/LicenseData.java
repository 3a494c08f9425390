package ctldsim.commands.json;

import ctldsim.protocol.license.LicenseView;

/** A license as {@code scontrol show licenses --json} gives it. */
public final class LicenseData {
  private LicenseData() {}

  public static DataMap of(LicenseView license) {
    return new DataMap()
        .put("LicenseName", license.name())
        .put("Total", license.total())
        .put("Used", license.used())
        .put("Free", license.free())
        .put("Remote", false)
        .put("Reserved", license.reserved())
        .put("LastConsumed", 0)
        .put("LastDeficit", 0)
        .put("LastUpdate", 0)
        .blank("Nodes");
  }
}
