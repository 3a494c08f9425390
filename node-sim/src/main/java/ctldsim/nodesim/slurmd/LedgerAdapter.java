package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.nodesim.ledger.Device;
import ctldsim.nodesim.ledger.Inventory;
import ctldsim.nodesim.ledger.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a node, and what Slurm hands out of it, into the terms of the {@link Ledger}. */
final class LedgerAdapter {
  private static final int KEPT_REQUESTS = 61;

  private final boolean consumesMemory;
  private final Inventory inventory;
  private final Map<String, List<String>> idsByGres = new HashMap<>();
  private final @Nullable NodeShare[] knownShares = new NodeShare[KEPT_REQUESTS];
  private final Request[] knownRequests = new Request[KEPT_REQUESTS];

  LedgerAdapter(
      String architecture,
      int cpus,
      long memory,
      long scratch,
      List<GresInventory> gres,
      boolean consumesMemory) {
    this.consumesMemory = consumesMemory;
    for (GresInventory each : gres) {
      String prefix =
          each.name().equals(GresSpec.GPU) ? "gpu" : token(each.name(), idsByGres.size());
      idsByGres.put(
          each.name(),
          IntStream.range(0, each.devices().size())
              .mapToObj(index -> prefix + "-" + index)
              .toList());
    }
    List<Device> devices = new ArrayList<>();
    gres.forEach(each -> addDevices(each, devices));
    inventory = new Inventory(architecture, cpus, memory, scratch, cpus, devices);
  }

  /** Slurm allows names that a device id does not. */
  private static String token(String name, int place) {
    return name.chars().allMatch(letter -> letter >= 'a' && letter <= 'z') ? name : "gres" + place;
  }

  private void addDevices(GresInventory gres, List<Device> devices) {
    List<String> gpus = GresSpec.sharesGpus(gres.name()) ? ids(GresSpec.GPU) : List.of();
    for (int index = 0; index < gres.devices().size(); index++) {
      long units = gres.devices().get(index).capacity();
      if (units > 0) {
        devices.add(
            new Device(
                ids(gres.name()).get(index), units, index < gpus.size() ? gpus.get(index) : null));
      }
    }
  }

  private List<String> ids(String gresName) {
    return idsByGres.getOrDefault(gresName, List.of());
  }

  Inventory inventory() {
    return inventory;
  }

  /** Like shares have one request, since a wide job has thousands of them. */
  Request sharedRequestFor(NodeShare share) {
    int place = Math.floorMod(31 * share.cpus() + devicesHash(share), KEPT_REQUESTS);
    NodeShare known = knownShares[place];
    if (known == null
        || known.cpus() != share.cpus()
        || known.memory() != share.memory()
        || !known.gres().equals(share.gres())) {
      knownShares[place] = share;
      knownRequests[place] = requestFor(share);
    }
    return knownRequests[place];
  }

  private static int devicesHash(NodeShare share) {
    return !share.gres().isEmpty() && share.gres().get(0) instanceof Holding.Devices held
        ? held.amounts().hashCode()
        : 0;
  }

  /** A GRES that is held as a mere count names no device, so the ledger books nothing for it. */
  Request requestFor(NodeShare share) {
    Map<String, Long> devices = share.gres().isEmpty() ? ImmutableMap.of() : new LinkedHashMap<>();
    for (Holding holding : share.gres()) {
      if (holding instanceof Holding.Devices held) {
        List<String> ids = ids(held.name());
        for (int index = 0; index < held.amounts().length(); index++) {
          if (held.amounts().get(index) > 0) {
            devices.merge(
                index < ids.size() ? ids.get(index) : "unknown",
                held.amounts().get(index),
                Long::sum);
          }
        }
      }
    }
    return new Request(
        inventory.architecture(), share.cpus(), consumesMemory ? share.memory() : 0, 0, devices);
  }
}
