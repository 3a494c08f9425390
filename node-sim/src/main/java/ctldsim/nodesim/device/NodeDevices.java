package ctldsim.nodesim.device;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.GresLine;
import ctldsim.common.conf.GresMerge;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.nodesim.machine.RealMachine;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;

/** A machine's GPUs as one slurmd has found them, under the indices that Slurm gives them. */
public final class NodeDevices {
  private final RealMachine machine;
  private final GresMerge.Result merged;
  private final Optional<String> autoDetect;
  private final boolean constrained;
  private final ImmutableList<GresDevice> gpus;
  private final MemorySlices slices;
  private final long identity;

  /** Whether steps are kept to their devices, and how 26.11's device memory is treated. */
  public record Enforcement(boolean devices, boolean surveysMemory, boolean memory) {}

  /** The GPUs' UUIDs are made from {@code identity}. */
  public NodeDevices(
      RealMachine machine,
      GresMerge.Result merged,
      Optional<String> autoDetect,
      Enforcement enforcement,
      long identity) {
    this.machine = machine;
    this.merged = merged;
    this.autoDetect = autoDetect;
    this.constrained = enforcement.devices();
    this.identity = identity;
    gpus = devicesOf(GresSpec.GPU);
    slices = new MemorySlices(machine, merged, enforcement.memory());
    if (enforcement.surveysMemory()) {
      slices.survey(gpus, devicesOf(GresSpec.SHARD));
    }
  }

  public ImmutableList<GresInventory> inventories() {
    return merged.gres();
  }

  public MemorySlices slices() {
    return slices;
  }

  /** The GPUs that are held whole, or that lie behind shards or MPS, lowest first. */
  public List<Integer> gpusBehind(List<Holding> gres) {
    SortedSet<Integer> indices = new TreeSet<>();
    for (Holding holding : gres) {
      if (holding instanceof Holding.Devices held
          && (held.name().equals(GresSpec.GPU) || GresSpec.sharesGpus(held.name()))) {
        indices.addAll(held.indices().asList());
      }
    }
    return ImmutableList.copyOf(indices.headSet(gpus.size()));
  }

  ImmutableList<GresDevice> devicesOf(String name) {
    for (GresInventory inventory : merged.gres()) {
      if (inventory.name().equals(name)) {
        return inventory.devices();
      }
    }
    return ImmutableList.of();
  }

  GresDevice gpu(int index) {
    return gpus.get(index);
  }

  RealMachine machine() {
    return machine;
  }

  boolean isConstrained() {
    return constrained;
  }

  /** The runtimes whose variables name the GPUs: those of {@code Flags=}, or of AutoDetect. */
  Set<GpuRuntime> runtimes() {
    return GpuRuntime.chosenBy(
        gpus.stream()
            .findFirst()
            .flatMap(gpu -> merged.lineOf(gpu.file()))
            .map(GresLine::flags)
            .orElse(ImmutableSet.of()),
        autoDetect);
  }

  /** The files that a step can be denied: those of the devices that Slurm hands out. */
  boolean isManaged(String file) {
    return merged.gres().stream()
        .anyMatch(gres -> gres.devices().stream().anyMatch(device -> device.file().equals(file)));
  }

  String uuid(String file) {
    String name = identity + file;
    return "GPU-" + UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
  }
}
