package ctldsim.nodesim.device;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import ctldsim.common.conf.GresLine;
import ctldsim.common.conf.GresMerge;
import ctldsim.common.gres.GresDevice;
import ctldsim.nodesim.machine.DmemRegion;
import ctldsim.nodesim.machine.Gpu;
import ctldsim.nodesim.machine.PciAddress;
import ctldsim.nodesim.machine.RealMachine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How slurmd divides each sharded GPU's memory, and what it says about that at its start. */
public final class MemorySlices {
  private static final String EXEMPT = "off";
  private static final int MEBIBYTE_SHIFT = 20;

  /** What one shard of an enforced GPU is worth. */
  record Slice(String region, @Nullable PciAddress pci, long bytes) {}

  private final RealMachine machine;
  private final GresMerge.Result merged;
  private final boolean enforces;
  private final Map<Integer, Slice> enforced = new TreeMap<>();
  private final List<String> log = new ArrayList<>();
  private @Nullable String fatal;

  /** Until {@link #survey}, no GPU is enforced and nothing is said. */
  MemorySlices(RealMachine machine, GresMerge.Result merged, boolean enforces) {
    this.machine = machine;
    this.merged = merged;
    this.enforces = enforces;
  }

  /** Looks at every GPU. {@code shards} has an entry for each, or none at all. */
  void survey(List<GresDevice> gpus, List<GresDevice> shards) {
    Map<String, String> namers = new HashMap<>();
    for (GresDevice gpu : gpus) {
      String name = setting(gpu.file()).filter(region -> !isExemption(region)).orElse(null);
      String earlier = name == null ? null : namers.put(name, gpu.file());
      if (name != null && regionsOf(gpu.file()).isEmpty()) {
        fatal = "DmemRegion=" + name + " of " + gpu.file() + " is not a dmem region of this node";
      } else if (earlier != null) {
        fatal = "DmemRegion=" + name + " is named by both " + earlier + " and " + gpu.file();
      }
    }
    for (int index = 0; index < shards.size() && fatal == null; index++) {
      if (shards.get(index).capacity() > 0) {
        slice(index, shards.get(index), gpus);
      }
    }
  }

  private void slice(int index, GresDevice shards, List<GresDevice> gpus) {
    String file = shards.file();
    String line = "shard: " + file + " shards=" + shards.capacity();
    List<DmemRegion> regions = regionsOf(file);
    if (setting(file).filter(MemorySlices::isExemption).isPresent()) {
      log.add(line + (regions.size() == 1 ? " region=" + regions.get(0).name() : "") + " dmem=off");
      return;
    }
    Optional<String> obstacle = obstacle(file, regions, gpus);
    if (obstacle.isPresent()) {
      log.add(line);
      if (enforces) {
        log.add(
            "warning: shard: " + file + " " + obstacle.get() + ", device memory is not enforced");
      }
      return;
    }
    DmemRegion region = regions.get(0);
    Slice slice =
        new Slice(region.name(), pciOf(file).orElse(null), region.bytes() / shards.capacity());
    log.add(
        String.format(
            Locale.ROOT,
            "%s region=%s capacity=%dMiB slice=%dMiB dmem=%s",
            line,
            region.name(),
            mebibytes(region.bytes()),
            mebibytes(slice.bytes()),
            enforces ? "enforced" : "disabled"));
    if (enforces) {
      enforced.put(index, slice);
    }
  }

  private Optional<String> obstacle(String file, List<DmemRegion> regions, List<GresDevice> gpus) {
    if (regions.size() != 1) {
      return Optional.of(regions.isEmpty() ? "has no dmem region" : "matches several dmem regions");
    }
    if (setting(file).isPresent()) {
      return Optional.empty();
    }
    return gpus.stream()
        .map(GresDevice::file)
        .filter(other -> !other.equals(file) && regionsOf(other).contains(regions.get(0)))
        .findFirst()
        .map(other -> "shares its dmem region with " + other);
  }

  /** The region that gres.conf names, or else those with the GPU's address in their name. */
  private List<DmemRegion> regionsOf(String file) {
    Optional<String> named = setting(file).filter(name -> !isExemption(name));
    Optional<PciAddress> pci = pciOf(file);
    return machine.dmem().stream()
        .filter(
            region ->
                named.isPresent()
                    ? region.name().equals(named.get())
                    : pci.isPresent()
                        && Splitter.on('/')
                            .splitToStream(region.name())
                            .map(PciAddress::parse)
                            .anyMatch(pci::equals))
        .toList();
  }

  private Optional<PciAddress> pciOf(String file) {
    return machine.gpuAt(file).map(Gpu::pci);
  }

  private Optional<String> setting(String file) {
    return merged.lineOf(file).map(GresLine::dmemRegion);
  }

  private static boolean isExemption(String setting) {
    return Ascii.equalsIgnoreCase(setting, EXEMPT);
  }

  static long mebibytes(long bytes) {
    return bytes >> MEBIBYTE_SHIFT;
  }

  static long bytes(long mebibytes) {
    return mebibytes << MEBIBYTE_SHIFT;
  }

  /** The slices of the enforced GPUs, by index. */
  Map<Integer, Slice> enforced() {
    return enforced;
  }

  public List<String> log() {
    return Collections.unmodifiableList(log);
  }

  /** Why slurmd refuses to start, if it does. */
  public Optional<String> fatal() {
    return Optional.ofNullable(fatal);
  }
}
