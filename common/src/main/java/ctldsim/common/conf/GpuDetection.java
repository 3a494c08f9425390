package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.HostList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Matches the GPUs that a node is configured with to those that AutoDetect found. */
final class GpuDetection {
  private GpuDetection() {}

  /** The devices in the order of their files. A claim that finds too few stays short. */
  static List<GresDevice> match(
      List<GresClaim> claims, List<GresDevice> detected, List<String> log) {
    Map<String, GresDevice> free = new TreeMap<>(HostList.ORDER);
    detected.forEach(device -> free.put(device.file(), device));
    List<GresDevice> found = new ArrayList<>();
    for (GresClaim claim : claims) {
      claim
          .devices()
          .forEach(device -> found.add(withDetectedCores(device, free.remove(device.file()))));
    }
    // The longest type chooses first, so that a100 does not take the GPU that a100_80gb needs.
    claims.stream()
        .filter(claim -> claim.files().isEmpty())
        .sorted(Comparator.comparingInt(claim -> -Strings.nullToEmpty(claim.type()).length()))
        .forEachOrdered(claim -> found.addAll(take(claim, free, log)));
    if (!free.isEmpty()) {
      log.add(
          "warning: The following autodetected GPUs are being ignored: "
              + String.join(",", free.keySet()));
    }
    found.sort(Comparator.comparing(GresDevice::file, HostList.ORDER));
    return found;
  }

  private static List<GresDevice> take(
      GresClaim claim, Map<String, GresDevice> free, List<String> log) {
    String wanted = Ascii.toLowerCase(Strings.nullToEmpty(claim.type()));
    List<GresDevice> taken =
        free.values().stream()
            .filter(
                device -> Ascii.toLowerCase(Strings.nullToEmpty(device.type())).contains(wanted))
            .limit(claim.count())
            .map(device -> new GresDevice(claim.type(), device.file(), 1, device.cores()))
            .toList();
    taken.forEach(device -> free.remove(device.file()));
    if (taken.size() < claim.count()) {
      log.add(
          "error: Discarding the following config-only GPU due to lack of File specification: "
              + GresSpec.label(GresSpec.GPU, claim.type()));
    }
    return taken;
  }

  private static GresDevice withDetectedCores(GresDevice named, @Nullable GresDevice detected) {
    return detected == null || !named.cores().isEmpty()
        ? named
        : new GresDevice(named.type(), named.file(), 1, detected.cores());
  }
}
