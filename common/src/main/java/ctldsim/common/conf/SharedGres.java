package ctldsim.common.conf;

import ctldsim.common.gres.GresDevice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Divides a node's shards or MPS among its GPUs. */
final class SharedGres {
  private SharedGres() {}

  /** Why slurmd cannot divide them, if it cannot. */
  static Optional<String> obstacle(
      List<GresClaim> claims, List<GresDevice> gpus, List<String> log) {
    long withoutFile = claims.stream().filter(claim -> claim.files().isEmpty()).count();
    if (withoutFile > 1) {
      return Optional.of(
          "_build_shared_list: bad configuration, multiple configurations without \"File\"");
    }
    if (withoutFile == 1 && claims.size() > 1) {
      return Optional.of("_build_shared_list: multiple configurations with and without \"File\"");
    }
    if (gpus.isEmpty() && !claims.isEmpty()) {
      log.add("error: SHARED specified without any SHARING found");
      return Optional.of("failed to merge SHARED and SHARING configuration");
    }
    return Optional.empty();
  }

  /** One device for each GPU, with that GPU's type and cores, and its part as the capacity. */
  static List<GresDevice> divide(List<GresClaim> claims, List<GresDevice> gpus, List<String> log) {
    Map<String, Long> parts = new LinkedHashMap<>();
    for (GresClaim claim : claims) {
      List<String> files = claim.files();
      if (files.isEmpty()) {
        spread(claim.count(), gpus, parts);
      }
      files.forEach(file -> parts.putIfAbsent(file, claim.count() / files.size()));
    }
    List<GresDevice> devices = new ArrayList<>();
    for (GresDevice gpu : gpus) {
      long part = Objects.requireNonNullElse(parts.remove(gpu.file()), 0L);
      devices.add(new GresDevice(gpu.type(), gpu.file(), part, gpu.cores()));
    }
    for (String file : parts.keySet()) {
      log.add(
          "error: Discarding gres/'shared' configuration (File="
              + file
              + ") without matching gres/'sharing' record");
    }
    return devices;
  }

  /** Evenly; what does not divide goes to the last GPUs. */
  private static void spread(long count, List<GresDevice> gpus, Map<String, Long> parts) {
    for (int index = 0; index < gpus.size(); index++) {
      boolean getsOneMore = gpus.size() - index <= count % gpus.size();
      parts.put(gpus.get(index).file(), count / gpus.size() + (getsOneMore ? 1 : 0));
    }
  }
}
