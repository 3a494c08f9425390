package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import ctldsim.common.conf.CgroupConf;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.GresMerge;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.message.Hardware;
import ctldsim.common.topology.Topologies;
import ctldsim.common.topology.TopologyAddress;
import ctldsim.common.version.Behaviour;
import ctldsim.nodesim.device.NodeDevices;
import ctldsim.nodesim.machine.RealMachine;
import ctldsim.nodesim.machine.SlurmdOptions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What slurmd finds at its start. It depends only on the configuration and the machine. */
public final class Startup {
  final SlurmdConfig site;
  final RealMachine machine;
  final NodeConf node;
  final String hostname;
  final boolean addsItself;
  final Hardware hardware;
  final NodeDevices devices;
  final ImmutableList<String> remarks;
  final Optional<String> missingFile;
  final Optional<String> fatal;
  final LedgerAdapter ledgerAdapter;
  private @Nullable TopologyAddress topologyAddress;

  /**
   * As {@code node}, which slurm.conf or the controller has given to the machine {@code hostname}.
   */
  public static Startup as(
      NodeConf node,
      String hostname,
      MachineEnvironment world,
      SlurmdConfig site,
      RealMachine machine) {
    return new Startup(world, site, node, hostname, machine, /* addsItself= */ false);
  }

  /** Under {@code -Z}. */
  public static Startup asOwnNode(
      SlurmdOptions options,
      String hostname,
      MachineEnvironment world,
      SlurmdConfig site,
      RealMachine machine) {
    NodeConf node =
        OwnNodeLine.of(world, hostname, options, machine, gresConfOf(world, site, machine));
    return new Startup(world, site, node, hostname, machine, /* addsItself= */ true);
  }

  private Startup(
      MachineEnvironment world,
      SlurmdConfig site,
      NodeConf node,
      String hostname,
      RealMachine machine,
      boolean addsItself) {
    this.site = site;
    this.node = node;
    this.hostname = hostname;
    this.machine = machine;
    this.addsItself = addsItself;
    hardware = machine.reportedFor(node, site.configOverrides || addsItself);
    GresConf conf = gresConfOf(world, site, machine);
    missingFile =
        conf.linesFor(node.name()).stream()
            .flatMap(line -> line.files().stream())
            .filter(machine::lacks)
            .findFirst();
    GresMerge.Result merged = GresMerge.merge(node, conf, detect(machine));
    CgroupConf cgroup = site.config().cgroup();
    boolean constrains = cgroup.constrainDevices() && site.hasCgroupTasks;
    boolean knowsMemory = world.version().has(Behaviour.LIMITS_DEVICE_MEMORY);
    boolean limitsMemory = knowsMemory && cgroup.constrainDeviceMemory();
    devices =
        new NodeDevices(
            machine,
            merged,
            conf.autoDetect(node.name()),
            new NodeDevices.Enforcement(constrains, knowsMemory, limitsMemory),
            world.seed() * 31 + node.name().hashCode());
    fatal =
        limitsMemory && !constrains
            ? Optional.of(
                "ConstrainDeviceMemory requires TaskPlugin=task/cgroup and ConstrainDevices=yes")
            : nameClash().or(merged::fatal).or(devices.slices()::fatal);
    remarks =
        fatal.isPresent()
            ? merged.log()
            : ImmutableList.copyOf(Iterables.concat(merged.log(), devices.slices().log()));
    ledgerAdapter =
        site.adapterFor(addsItself ? atItsLargest() : node, hardware.arch(), merged.gres());
  }

  private static GresConf gresConfOf(
      MachineEnvironment world, SlurmdConfig site, RealMachine machine) {
    return machine
        .gresConf()
        .map(text -> site.parse(text, world.version()))
        .orElse(site.config().gres());
  }

  private Optional<String> nameClash() {
    return site.node(node.name())
        .filter(declared -> addsItself)
        .map(declared -> "Duplicated NodeName " + node.name() + " in the config file");
  }

  /** The controller goes by the node's first definition, which this slurmd does not know. */
  private NodeConf atItsLargest() {
    return NodeConfBuilder.builder(node)
        .realMemory(Math.max(node.realMemory(), machine.mostMemory()))
        .tmpDisk(Math.max(node.tmpDisk(), hardware.tmpDisk()))
        .build();
  }

  private static List<GresDevice> detect(RealMachine machine) {
    return Lists.transform(
        machine.gpus(), gpu -> new GresDevice(gpu.type(), gpu.file(), 1, ImmutableList.of()));
  }

  /** Whether a start with the configuration {@code current} on {@code real} would give the same. */
  @SuppressWarnings("ReferenceEquality") // Both are replaced when they change.
  public boolean holdsFor(SlurmdConfig current, RealMachine real) {
    return site == current && machine == real;
  }

  /** Where the files and its own line put the node. A slurmd does not hear of scontrol's moves. */
  TopologyAddress topologyAddress() {
    if (topologyAddress == null) {
      Topologies known = site.config().slurm().topologiesWith(List.of(node));
      topologyAddress = TopologyAddress.of(node.name(), known.clusterDefault());
    }
    return topologyAddress;
  }
}
