package ctldsim.nodesim.device;

import static java.util.stream.Collectors.joining;

import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The device memory that a job, or one of its steps, may hold and does hold on one node. */
public final class DeviceMemoryLimit {
  private final @Nullable DeviceMemoryLimit parent;
  private final Map<Integer, Allowance> byGpu = new TreeMap<>();

  private static final class Allowance {
    final MemorySlices.Slice slice;
    long most;
    long held;

    Allowance(MemorySlices.Slice slice) {
      this.slice = slice;
    }
  }

  /** A slice for each shard in {@code gres}. A step's {@code parent} is its job's limit. */
  public DeviceMemoryLimit(
      NodeDevices devices, List<Holding> gres, @Nullable DeviceMemoryLimit parent) {
    this.parent = parent;
    for (Holding holding : gres) {
      if (holding instanceof Holding.Devices shards && shards.name().equals(GresSpec.SHARD)) {
        devices
            .slices()
            .enforced()
            .forEach(
                (gpu, slice) -> {
                  if (gpu < shards.amounts().length() && shards.amounts().get(gpu) > 0) {
                    byGpu.computeIfAbsent(gpu, unused -> new Allowance(slice)).most +=
                        shards.amounts().get(gpu) * slice.bytes();
                  }
                });
      }
    }
  }

  public boolean isEnforced() {
    return !byGpu.isEmpty();
  }

  /** {@code dmem.max} in bytes, by region. */
  public Map<String, Long> bytesByRegion() {
    Map<String, Long> limits = new LinkedHashMap<>();
    byGpu.values().forEach(allowance -> limits.put(allowance.slice.region(), allowance.most));
    return limits;
  }

  public long heldMebibytes() {
    return MemorySlices.mebibytes(
        byGpu.values().stream().mapToLong(allowance -> allowance.held).sum());
  }

  /** The step has ended here, so its job has the memory back. */
  public void release() {
    byGpu.forEach((gpu, allowance) -> hold(gpu, -allowance.held));
  }

  /** The value of {@code SLURM_SHARD_MEM_PER_GPU}, or "". */
  String variable() {
    return byGpu.values().stream()
        .filter(allowance -> allowance.slice.pci() != null)
        .map(
            allowance -> allowance.slice.pci() + "=" + MemorySlices.mebibytes(allowance.most) + "M")
        .collect(joining(","));
  }

  boolean allocate(int gpu, long mebibytes) {
    boolean fits = fits(gpu, MemorySlices.bytes(mebibytes));
    if (fits) {
      hold(gpu, MemorySlices.bytes(mebibytes));
    }
    return fits;
  }

  private boolean fits(int gpu, long bytes) {
    Allowance allowance = byGpu.get(gpu);
    return (allowance == null || bytes <= allowance.most - allowance.held)
        && (parent == null || parent.fits(gpu, bytes));
  }

  private void hold(int gpu, long bytes) {
    Allowance allowance = byGpu.get(gpu);
    if (allowance != null) {
      allowance.held += bytes;
      if (parent != null) {
        parent.hold(gpu, bytes);
      }
    }
  }
}
