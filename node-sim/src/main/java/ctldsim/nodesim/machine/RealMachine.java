package ctldsim.nodesim.machine;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.message.Hardware;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A machine at one boot: its description, with the gaps filled from its NodeName line. */
public final class RealMachine {
  private final NodeConf declared;
  private final MachineDescription description;
  private final ImmutableList<Gpu> gpus;

  public RealMachine(NodeConf declared, MachineDescription description) {
    this.declared = declared;
    this.description = description;
    List<String> types = new ArrayList<>();
    for (GresSpec spec : declared.gres()) {
      if (spec.name().equals(GresSpec.GPU)) {
        int count = (int) Math.min(spec.count(), GpuDescription.MOST_GPUS);
        types.addAll(
            Collections.nCopies(count, Objects.requireNonNullElse(spec.type(), GresSpec.GPU)));
      }
    }
    GpuDescription asDeclared =
        new GpuDescription(
            types.size(),
            null,
            null,
            null,
            Nic.UNKNOWN_NUMA,
            ImmutableList.of(),
            declared.location());
    gpus = gpusOf(Objects.requireNonNullElse(description.gpus(), List.of(asDeclared)), types);
  }

  private static ImmutableList<Gpu> gpusOf(List<GpuDescription> entries, List<String> types) {
    List<Gpu> gpus = new ArrayList<>();
    for (GpuDescription entry : entries) {
      for (int copy = 0; copy < entry.count(); copy++) {
        String declaredType =
            types.isEmpty() ? GresSpec.GPU : types.get(Math.min(gpus.size(), types.size() - 1));
        gpus.add(
            new Gpu(
                entry.type() == null ? declaredType : entry.type(),
                entry.fileAt(gpus.size()),
                entry.pci() == null ? null : PciAddress.parse(entry.pci()).orElseThrow(),
                entry.numa(),
                entry.path()));
      }
    }
    return ImmutableList.copyOf(gpus);
  }

  /** Whether this NodeName line and description would give the same machine again. */
  public boolean isMadeOf(NodeConf node, MachineDescription described) {
    return Objects.equals(declared, node) && Objects.equals(description, described);
  }

  /**
   * What slurmd reports when it is configured as {@code node}. It keeps to the configured CPUs
   * unless there are fewer.
   */
  public Hardware reportedFor(NodeConf node, boolean configOverrides) {
    Hardware real = hardware();
    return real.cpus() < node.cpus() && !configOverrides
        ? real
        : new Hardware(
            real.arch(),
            node.sockets(),
            node.coresPerSocket(),
            node.threadsPerCore(),
            node.cpus(),
            real.memory(),
            real.tmpDisk());
  }

  /** What it really has. */
  public Hardware hardware() {
    int cores = Objects.requireNonNullElse(description.cores(), declared.coresPerSocket());
    int threads = Objects.requireNonNullElse(description.threads(), declared.threadsPerCore());
    int sockets =
        Objects.requireNonNullElse(description.sockets(), usualSockets((long) cores * threads));
    long memory = Objects.requireNonNullElse(description.memory(), declared.realMemory());
    String arch = Objects.requireNonNullElse(description.arch(), "x86_64");
    int cpus = Ints.saturatedCast((long) sockets * cores * threads);
    return new Hardware(arch, sockets, cores, threads, cpus, memory, declared.tmpDisk());
  }

  /** A line that only counts CPUs says nothing of sockets: there are as many as those CPUs fill. */
  private int usualSockets(long cpusPerSocket) {
    boolean onlyCounts = declared.coresPerSocket() == 1 && declared.threadsPerCore() == 1;
    return onlyCounts ? (int) Math.max(1, declared.cpus() / cpusPerSocket) : declared.sockets();
  }

  /** The most memory that any NodeName line of it can have given to jobs, in MiB. */
  public long mostMemory() {
    return Math.max(declared.realMemory(), hardware().memory());
  }

  public ImmutableList<Gpu> gpus() {
    return gpus;
  }

  public Optional<Gpu> gpuAt(String file) {
    return gpus.stream().filter(gpu -> gpu.file().equals(file)).findFirst();
  }

  /** Only the files of GPUs can be missing, since no other device is described. */
  public boolean lacks(String file) {
    boolean ofGpu =
        file.startsWith(GpuDescription.USUAL_FILE)
            && Ints.tryParse(file.substring(GpuDescription.USUAL_FILE.length())) != null;
    boolean described = hasDescribedGpus() && file.startsWith("/dev/dri/renderD");
    return (ofGpu || described) && gpuAt(file).isEmpty();
  }

  /** Whether the scenario says what GPUs it has. */
  public boolean hasDescribedGpus() {
    return description.gpus() != null;
  }

  public ImmutableList<Nic> nics() {
    return Objects.requireNonNullElse(description.nics(), ImmutableList.of());
  }

  public ImmutableList<DmemRegion> dmem() {
    return Objects.requireNonNullElse(description.dmem(), ImmutableList.of());
  }

  public boolean listsPci() {
    return Objects.requireNonNullElse(description.pciListing(), true);
  }

  public Optional<ConfigText> gresConf() {
    return Optional.ofNullable(description.gresConf());
  }
}
