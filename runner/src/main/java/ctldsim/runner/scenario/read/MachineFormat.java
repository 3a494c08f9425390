package ctldsim.runner.scenario.read;

import static ctldsim.runner.scenario.yaml.Shapes.FLAG;
import static ctldsim.runner.scenario.yaml.Shapes.integer;
import static ctldsim.runner.scenario.yaml.Shapes.listOf;
import static ctldsim.runner.scenario.yaml.Shapes.mapOf;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Doubles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.Amounts;
import ctldsim.common.hostlist.HostList;
import ctldsim.nodesim.machine.DmemRegion;
import ctldsim.nodesim.machine.GpuDescription;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.nodesim.machine.MachineDescriptions.Described;
import ctldsim.nodesim.machine.Nic;
import ctldsim.nodesim.machine.SlurmdOptions;
import ctldsim.nodesim.script.ShellWords;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import java.util.Map;
import java.util.OptionalLong;

/** The keys under {@code nodes}: what the machines really are. */
final class MachineFormat {

  private static final int MOST_NAMES = 1_000_000;
  private static final long MOST_MEBIBYTES = 1L << 40;
  private static final Shape<Long> MEBIBYTES = Values.NAME.map(MachineFormat::mebibytes);

  private static final Key<Integer> NUMA =
      new Key<>("numa", integer(-1, 4095), "its NUMA node; -1, the default, means unknown");
  private static final Key<ImmutableList<String>> PATH =
      new Key<>("path", Values.WORDS, "the PCI components from the root complex down");

  private static final Key<Integer> COUNT =
      new Key<>("count", integer(0, 1024), "how many such GPUs there are; 1 by default");
  private static final Key<String> TYPE =
      new Key<>("type", Values.NAME, "the type that AutoDetect finds");
  private static final Key<String> PCI = new Key<>("pci", Values.NAME, "its PCI address");
  private static final Key<String> FILE =
      new Key<>("file", Values.NAME, "its device file; /dev/nvidia0 and up by default");
  private static final Shape<GpuDescription> GPU =
      KeyTable.of("a GPU", COUNT, TYPE, PCI, FILE, NUMA, PATH).as(MachineFormat::gpu);

  private static final Key<String> NAME = new Key<>("name", Values.NAME, "such as mlx5_0");
  private static final Key<Double> RATE =
      new Key<>("rate", Values.NAME.map(MachineFormat::rate), "in Gbit/s");
  private static final Key<Boolean> VERBS =
      new Key<>("verbs", FLAG, "false if jobs cannot open its verbs device");
  private static final Shape<Nic> NIC =
      KeyTable.of("a NIC", NAME, RATE, NUMA, PATH, VERBS).requiring(1).as(MachineFormat::nic);

  private static final Key<Integer> SOCKETS =
      new Key<>("sockets", integer(1, 1024), "the real sockets");
  private static final Key<Integer> CORES =
      new Key<>("cores", integer(1, 16_384), "the real cores of a socket");
  private static final Key<Integer> THREADS =
      new Key<>("threads", integer(1, 64), "the real threads of a core");
  private static final Key<Long> MEMORY = new Key<>("memory", MEBIBYTES, "the real memory, in MiB");
  private static final Key<String> ARCH = new Key<>("arch", Values.NAME, "x86_64 by default");
  private static final Key<ImmutableList<GpuDescription>> GPUS =
      new Key<>("gpus", listOf(GPU), "the real GPUs");
  private static final Key<ImmutableList<Nic>> NICS =
      new Key<>("nics", listOf(NIC), "the network cards");
  private static final Key<ImmutableList<DmemRegion>> DMEM =
      new Key<>(
          "dmem",
          mapOf(MEBIBYTES).map(MachineFormat::regions),
          "the kernel's regions of device memory, with their capacities");
  private static final Key<Boolean> PCI_LISTING =
      new Key<>("pci_listing", FLAG, "false if a task can map only the GPUs that it sees");
  private static final Key<ConfigText> GRES_CONF =
      new Key<>(
          "gres.conf",
          Values.FILE_TEXT,
          "the node's own file, where it differs from the controller's");
  private static final Key<String> SLURMD =
      new Key<>(
          "slurmd",
          Values.NAME,
          "slurmd's options, for a machine that adds itself: -Z, -Z --conf TEXT, -F or -FFEATURE");
  private static final KeyTable ONE_BOOT =
      KeyTable.of("a machine", LifecycleFormat.KEYS.toArray(new Key<?>[0]))
          .with(
              SOCKETS,
              CORES,
              THREADS,
              MEMORY,
              ARCH,
              GPUS,
              NICS,
              DMEM,
              PCI_LISTING,
              GRES_CONF,
              SLURMD);
  private static final Key<ImmutableList<MachineDescription>> BOOTS =
      new Key<>(
          "boots",
          Shapes.strictListOf(ONE_BOOT.as(MachineFormat::machine)),
          "overrides for the first boot, the second, and so on");

  static final Shape<MachineDescription> MACHINE = ONE_BOOT.with(BOOTS).as(MachineFormat::machine);
  static final Shape<MachineDescriptions> SHAPE = mapOf(MACHINE).map(MachineFormat::machines);

  private MachineFormat() {}

  private static MachineDescriptions machines(ImmutableMap<Scalar, MachineDescription> byHostList) {
    ImmutableList.Builder<Described> entries = ImmutableList.builder();
    long named = 0;
    for (Map.Entry<Scalar, MachineDescription> entry : byHostList.entrySet()) {
      SourceLocation location = entry.getKey().location();
      ImmutableList<String> nodes =
          Values.NAME.map(HostList::expand).read(entry.getKey(), "a host list");
      named += nodes.size();
      if (named > MOST_NAMES) {
        throw new InputException(
            location, "the host lists pass the limit of " + MOST_NAMES + " names");
      }
      entries.add(new Described(nodes, entry.getValue(), location));
    }
    return new MachineDescriptions(entries.build());
  }

  private static MachineDescription machine(Fields fields) {
    return new MachineDescription(
        LifecycleFormat.read(fields),
        fields.orNull(SOCKETS),
        fields.orNull(CORES),
        fields.orNull(THREADS),
        fields.orNull(MEMORY),
        fields.orNull(ARCH),
        fields.orNull(GPUS),
        fields.orNull(NICS),
        fields.orNull(DMEM),
        fields.orNull(PCI_LISTING),
        fields.orNull(GRES_CONF),
        fields.find(SLURMD).map(line -> slurmd(line, fields.location())).orElse(null),
        fields.orNull(BOOTS));
  }

  private static SlurmdOptions slurmd(String line, SourceLocation location) {
    return SlurmdOptions.parse(ShellWords.split(line), location);
  }

  private static GpuDescription gpu(Fields fields) {
    return new GpuDescription(
        fields.find(COUNT).orElse(1),
        fields.orNull(TYPE),
        fields.orNull(PCI),
        fields.orNull(FILE),
        fields.find(NUMA).orElse(Nic.UNKNOWN_NUMA),
        fields.find(PATH).orElse(ImmutableList.of()),
        fields.location());
  }

  private static Nic nic(Fields fields) {
    return new Nic(
        fields.get(NAME),
        fields.find(RATE).orElse(0.0),
        fields.find(NUMA).orElse(Nic.UNKNOWN_NUMA),
        fields.find(PATH).orElse(ImmutableList.of()),
        fields.find(VERBS).orElse(true),
        fields.location());
  }

  private static ImmutableList<DmemRegion> regions(ImmutableMap<Scalar, Long> capacities) {
    ImmutableList.Builder<DmemRegion> regions = ImmutableList.builder();
    capacities.forEach(
        (name, mebibytes) ->
            regions.add(new DmemRegion(name.text(), mebibytes << 20, name.location())));
    return regions.build();
  }

  private static long mebibytes(String text) {
    OptionalLong amount = Amounts.parseMemory(text);
    if (amount.isEmpty() || amount.getAsLong() < 1 || amount.getAsLong() > MOST_MEBIBYTES) {
      throw new InputException(
          null,
          "\"" + text + "\" is not an amount of memory",
          "write MiB, like 24576, 24576M or 24G");
    }
    return amount.getAsLong();
  }

  private static double rate(String text) {
    Double rate = Doubles.tryParse(text);
    if (rate == null) {
      throw new InputException(null, "\"" + text + "\" is not a rate", "write Gbit/s, like 400");
    }
    return rate;
  }
}
