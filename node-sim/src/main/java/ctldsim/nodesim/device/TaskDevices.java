package ctldsim.nodesim.device;

import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.nodesim.script.DeviceAccess;
import java.util.List;
import java.util.Optional;

/**
 * The devices as one task, or a batch script, finds them.
 *
 * @param gres what its step holds, of which it was given {@code gpus}
 * @param onAllocation hears that {@code memory} holds more
 */
public record TaskDevices(
    NodeDevices node,
    List<Holding> gres,
    List<Integer> gpus,
    DeviceMemoryLimit memory,
    Runnable onAllocation)
    implements DeviceAccess {
  @Override
  public Optional<String> errorOnOpening(String path) {
    if (!node.isManaged(path) && node.machine().gpuAt(path).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(canOpen(path) ? "No such device or address" : "Operation not permitted");
  }

  @Override
  public List<String> openableGpus() {
    return node.machine().gpus().stream()
        .filter(gpu -> canOpen(gpu.file()))
        .map(gpu -> gpu.type() + " (UUID: " + node.uuid(gpu.file()) + ")")
        .toList();
  }

  /** Takes the memory from the task's first GPU, as a GPU runtime does by default. */
  @Override
  public boolean allocate(long mebibytes) {
    boolean allocated = !gpus.isEmpty() && memory.allocate(gpus.get(0), mebibytes);
    if (allocated) {
      onAllocation.run();
    }
    return allocated;
  }

  private boolean canOpen(String file) {
    return !node.isConstrained()
        || !node.isManaged(file)
        || gpus.stream().anyMatch(index -> node.gpu(index).file().equals(file))
        || gres.stream().anyMatch(holding -> isOtherDevice(holding, file));
  }

  private boolean isOtherDevice(Holding holding, String file) {
    if (!(holding instanceof Holding.Devices held)
        || held.name().equals(GresSpec.GPU)
        || GresSpec.sharesGpus(held.name())) {
      return false;
    }
    List<GresDevice> devices = node.devicesOf(held.name());
    return held.indices().stream()
        .anyMatch(index -> index < devices.size() && devices.get(index).file().equals(file));
  }
}
