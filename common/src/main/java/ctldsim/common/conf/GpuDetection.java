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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Matches the GPUs that a node is configured with to those that AutoDetect found. */
final class GpuDetection {
  private GpuDetection() {}

  /** The devices in the order of the claims. A claim that finds too few stays short. */
  static List<GresDevice> match(
      List<GresClaim> claims, List<GresDevice> detected, List<String> log) {
    Map<String, GresDevice> free = new TreeMap<>(HostList.ORDER);
    detected.forEach(device -> free.put(device.file(), device));
    List<List<GresDevice>> found = new ArrayList<>();
    for (GresClaim claim : claims) {
      List<GresDevice> named = new ArrayList<>();
      claim
          .devices()
          .forEach(device -> named.add(withDetectedCores(device, free.remove(device.file()))));
      found.add(named);
    }
    // The longest type chooses first, so that a100 does not take the GPU that a100_80gb needs.
    IntStream.range(0, claims.size())
        .filter(index -> claims.get(index).files().isEmpty())
        .boxed()
        .sorted(
            Comparator.comparingInt(
                index -> -Strings.nullToEmpty(claims.get(index).type()).length()))
        .forEachOrdered(index -> found.set(index, take(claims.get(index), free, log)));
    if (!free.isEmpty()) {
      log.add(
          "warning: The following autodetected GPUs are being ignored: "
              + String.join(",", free.keySet()));
    }
    return found.stream().flatMap(List::stream).toList();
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
