package ctldsim.nodesim.cloud;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Spelling;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Actor;
import ctldsim.common.message.PowerProgram;
import ctldsim.nodesim.World;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.ProgramCalled;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.nodesim.machine.RealMachine;
import ctldsim.nodesim.slurmd.Scripts;
import ctldsim.nodesim.slurmd.Site;
import ctldsim.nodesim.slurmd.Slurmd;
import ctldsim.nodesim.slurmd.Slurmds;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All the machines, each made when it is first needed. */
public final class Fleet implements Slurmds {
  private static final Actor CLOUD = Actor.cloud("the cloud");

  private final World world;
  private final Scripts scripts;
  private final ImmutableMap<String, MachineDescription> descriptions;
  private final Map<String, Machine> machines = new LinkedHashMap<>();
  private Site site;

  /**
   * Refuses a bad description with an {@link InputException}, also of a machine that never boots.
   */
  public Fleet(World world, Scripts scripts) {
    this.world = world;
    this.scripts = scripts;
    descriptions = world.descriptions().byNode();
    site = new Site(world.config().get());
    for (MachineDescriptions.Described entry : world.descriptions().entries()) {
      entry.description().ownGresConfs().forEach(text -> site.parse(text, world.version()));
    }
  }

  public void startStatic() {
    for (NodeConf node : site().config().slurm().nodes()) {
      if (node.state() != NodeConf.State.CLOUD && node.state() != NodeConf.State.FUTURE) {
        machine(node.name()).startAsStatic();
      }
    }
  }

  public void call(PowerProgram program, List<String> nodes) {
    Actor actor = Actor.cloud(program.key());
    String hostList = HostList.compress(nodes);
    world.journal().record(actor, new ProgramCalled(program, hostList));
    for (String node : nodes) {
      if (program == PowerProgram.RESUME) {
        machine(node).resume(actor);
      } else {
        machine(node).switchOff(actor, MachineChanged.Change.OFF);
      }
    }
    if (scripts.has(program.key())) {
      // slurmctld does nothing about a power program's status.
      scripts.runAsRoot(
          program.key(), controllerHost(), List.of(hostList), ImmutableMap.of(), status -> {});
    }
  }

  public void stop(List<String> nodes) {
    declared(nodes).forEach(machine -> machine.switchOff(CLOUD, MachineChanged.Change.VANISHED));
  }

  public void start(List<String> nodes) {
    declared(nodes).forEach(machine -> machine.startAtOnce(CLOUD));
  }

  public void restartSlurmd(String node) {
    machine(node).restartSlurmd();
  }

  /** Where commands and power programs run. */
  public String controllerHost() {
    String host =
        site().config().slurm().list(ConfKey.SLURMCTLD_HOST).stream().findFirst().orElse("ctl");
    return Splitter.on('(').split(host).iterator().next();
  }

  @Override
  public @Nullable Slurmd answering(String node) {
    Slurmd slurmd = onMachine(node);
    return slurmd != null && slurmd.answers() ? slurmd : null;
  }

  /** The daemon of a machine that is up, whether or not it answers. */
  public @Nullable Slurmd onMachine(String node) {
    Machine machine = machines.get(node);
    return machine == null ? null : machine.slurmd();
  }

  public Optional<RealMachine> hardware(String node) {
    return site().node(node).flatMap(declared -> machine(node).hardware());
  }

  private List<Machine> declared(List<String> nodes) {
    for (String node : nodes) {
      if (site().node(node).isEmpty() && !machines.containsKey(node)) {
        List<String> known = Lists.transform(site().config().slurm().nodes(), NodeConf::name);
        throw new InputException(
            null, "slurm.conf has no node " + node, Spelling.didYouMean(node, known));
      }
    }
    return nodes.stream().map(this::machine).toList();
  }

  private Machine machine(String node) {
    return machines.computeIfAbsent(
        node,
        unused ->
            new Machine(
                world,
                this::site,
                node,
                descriptions.getOrDefault(node, MachineDescription.AS_DECLARED)));
  }

  @SuppressWarnings("ReferenceEquality") // The supplier keeps its object until a file changes.
  private Site site() {
    SiteConfig current = world.config().get();
    if (current != site.config()) {
      site = new Site(current);
    }
    return site;
  }
}
