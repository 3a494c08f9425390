package ctldsim.nodesim.ledger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;

/**
 * All that a node may hand out.
 *
 * @param memory in MiB, as is {@code scratch}
 * @param slots how many reservations may be active at once
 */
public record Inventory(
    String architecture, int cpus, long memory, long scratch, int slots, List<Device> devices) {
  /** Refuses an inconsistent inventory with an {@link IllegalArgumentException}. */
  public Inventory {
    requireNonNull(architecture, "architecture");
    checkArgument(cpus >= 0 && memory >= 0 && scratch >= 0 && slots >= 0, "an amount is negative");
    devices = ImmutableList.copyOf(devices);
    Map<String, Device> byId = Maps.uniqueIndex(devices, Device::id);
    for (Device device : devices) {
      if (device.partOf() != null) {
        Device physical = byId.get(device.partOf());
        checkArgument(
            physical != null && physical.partOf() == null,
            "%s is part of %s, which is not a physical device of this node",
            device.id(),
            device.partOf());
      }
    }
  }

  /** Reads what {@link #toJson} wrote, or throws an {@link IllegalArgumentException}. */
  public static Inventory fromJson(String json) {
    return Json.read(json, Inventory.class);
  }

  public String toJson() {
    return Json.write(this);
  }
}
