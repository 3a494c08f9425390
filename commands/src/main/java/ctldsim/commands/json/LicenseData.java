package ctldsim.commands.json;

import ctldsim.common.kernel.Clock;
import ctldsim.protocol.license.LicenseView;

/** A license as {@code scontrol show licenses --json} gives it. */
public final class LicenseData {
  private LicenseData() {}

  public static DataMap of(LicenseView license) {
    LicenseView.Remote remote = license.remote();
    return new DataMap()
        .put("LicenseName", license.name())
        .put("Total", license.total())
        .put("Used", license.used())
        .put("Free", license.free())
        .put("Remote", remote != null)
        .put("Reserved", license.reserved())
        .put("LastConsumed", remote == null ? 0 : remote.lastConsumed())
        .put("LastDeficit", remote == null ? 0 : remote.lastDeficit())
        .putMoment("LastUpdate", remote == null ? Clock.UNSET : remote.lastUpdate())
        .blank("Nodes");
  }
}
