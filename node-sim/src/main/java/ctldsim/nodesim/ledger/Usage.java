package ctldsim.nodesim.ledger;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The running totals of a {@link Ledger}, and the rule of what fits beside them. */
final class Usage {
  private final Inventory inventory;
  private final Map<String, DeviceUse> devices = new HashMap<>();
  private long cpus;
  private long memory;
  private long scratch;
  private int slots;

  private static final class DeviceUse {
    final Device device;
    @Nullable DeviceUse physical;
    long taken;
    long takenOfParts;

    DeviceUse(Device device) {
      this.device = device;
    }
  }

  Usage(Inventory inventory) {
    this.inventory = inventory;
    inventory.devices().forEach(device -> devices.put(device.id(), new DeviceUse(device)));
    for (Device device : inventory.devices()) {
      if (device.partOf() != null) {
        requireNonNull(devices.get(device.id())).physical = devices.get(device.partOf());
      }
    }
  }

  Decision decide(Request request, boolean ownerHolds) {
    Decision decision = Decision.GRANTED;
    if (!request.architecture().equals(inventory.architecture())) {
      decision = also(decision, Refusal.ARCHITECTURE_MISMATCH);
    }
    if (request.cpus() > inventory.cpus() - cpus) {
      decision = also(decision, Refusal.TOO_FEW_CPUS);
    }
    if (request.memory() > inventory.memory() - memory) {
      decision = also(decision, Refusal.TOO_LITTLE_MEMORY);
    }
    if (request.scratch() > inventory.scratch() - scratch) {
      decision = also(decision, Refusal.TOO_LITTLE_SCRATCH);
    }
    if (!request.devices().isEmpty() && !areFree(request.devices())) {
      decision = also(decision, Refusal.NO_DEVICE);
    }
    if (slots >= inventory.slots()) {
      decision = also(decision, Refusal.NO_SLOT);
    }
    return ownerHolds ? also(decision, Refusal.OWNER_HOLDS_RESERVATION) : decision;
  }

  private static Decision also(Decision decision, Refusal refusal) {
    return new Decision(Sets.union(decision.refusals(), EnumSet.of(refusal)));
  }

  private boolean areFree(Map<String, Long> wanted) {
    for (Map.Entry<String, Long> want : wanted.entrySet()) {
      DeviceUse use = devices.get(want.getKey());
      if (use == null || want.getValue() > use.device.units() - use.taken || use.takenOfParts > 0) {
        return false;
      }
      if (use.physical != null
          && (use.physical.taken > 0 || wanted.containsKey(use.physical.device.id()))) {
        return false;
      }
    }
    return true;
  }

  /** Books {@code request} if {@code sign} is 1, and takes it off the books if it is -1. */
  void add(Request request, int sign) {
    cpus += (long) sign * request.cpus();
    memory += sign * request.memory();
    scratch += sign * request.scratch();
    slots += sign;
    if (request.devices().isEmpty()) {
      return;
    }
    for (Map.Entry<String, Long> want : request.devices().entrySet()) {
      DeviceUse use = requireNonNull(devices.get(want.getKey()));
      use.taken += sign * want.getValue();
      if (use.physical != null) {
        use.physical.takenOfParts += sign * want.getValue();
      }
    }
  }
}
