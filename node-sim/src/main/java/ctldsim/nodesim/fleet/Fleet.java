package ctldsim.nodesim.fleet;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Spelling;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.hostlist.HostMap;
import ctldsim.common.journal.Actor;
import ctldsim.common.journal.Entry;
import ctldsim.common.message.PowerProgram;
import ctldsim.common.process.ProgramCall;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.cloud.Pool;
import ctldsim.nodesim.cloud.ReportedNode;
import ctldsim.nodesim.event.LaunchRefused;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.MachineOccupied;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.nodesim.machine.RealMachine;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import ctldsim.nodesim.slurmd.Scripts;
import ctldsim.nodesim.slurmd.Slurmd;
import ctldsim.nodesim.slurmd.SlurmdConfig;
import ctldsim.nodesim.slurmd.SlurmdStart;
import ctldsim.nodesim.slurmd.Slurmds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the machines, each made when it is first needed. */
public final class Fleet implements Slurmds {
  static final Actor CLOUD = Actor.cloud("the cloud");

  private final MachineEnvironment world;
  private final Scripts scripts;
  private final ImmutableMap<String, MachineDescription> descriptions;
  private final HostMap<Machine> machines = new HostMap<>();
  private final Cloud cloud;
  private final CapacityPools market;
  private final ImmutableList<RunningWatchdog> patrols;
  private final DynamicMachines dynamic;
  private SlurmdConfig site;

  /**
   * Refuses a bad description with an {@link InputException}, also of a machine that never boots.
   */
  public Fleet(MachineEnvironment world, Scripts scripts) {
    this.world = world;
    this.scripts = scripts;
    descriptions = world.descriptions().byNode();
    cloud = world.cloud().completed();
    market = new CapacityPools(world.loop(), cloud.allPools());
    patrols =
        cloud.allWatchdogs().stream()
            .map(watchdog -> new RunningWatchdog(world, this, watchdog))
            .collect(toImmutableList());
    if (!patrols.isEmpty()) {
      world.journal().subscribe(this::wakeWatchdogs);
    }
    site = new SlurmdConfig(world.config().get());
    dynamic = new DynamicMachines(world);
    for (MachineDescriptions.Described entry : world.descriptions().entries()) {
      entry.description().ownGresConfs().forEach(text -> site.parse(text, world.version()));
    }
  }

  public void startStatic(Predicate<String> wanted) {
    for (NodeConf node : site().config().slurm().nodes()) {
      if (node.state() != NodeConf.State.CLOUD
          && node.state() != NodeConf.State.FUTURE
          && wanted.test(node.name())) {
        machine(node.name()).startAsStatic();
      }
    }
  }

  /** The lines of {@code scontrol create} now describe these machines, from their next boot on. */
  public void create(List<NodeConf> nodes) {
    nodes.forEach(dynamic::create);
  }

  /** The controller's answer to {@code slurmd -F}. */
  public void assign(String host, Optional<NodeConf> node) {
    node.ifPresent(given -> dynamic.assign(given.name(), host));
    machine(host).takeNode(node);
  }

  /** Every name under which a machine can be started. */
  public List<String> names() {
    return Stream.concat(
            site().config().slurm().nodes().stream().map(NodeConf::name), dynamic.names().stream())
        .distinct()
        .toList();
  }

  public boolean has(String name) {
    return machines.get(name) != null || lineOf(name).isPresent();
  }

  public String hostOf(String node) {
    return dynamic.hostOf(node);
  }

  Optional<NodeConf> lineOf(String name) {
    return site().node(name).or(() -> dynamic.lineOf(name));
  }

  Optional<NodeConf> createdAs(String name) {
    return dynamic.createdAs(name).filter(node -> site().node(name).isEmpty());
  }

  public void adopt(String node, long bootTime) {
    machine(node).nextInstance().adopt(bootTime);
  }

  public void continueBoot(String node, long since) {
    machine(node).nextInstance().continueBoot(since, Actor.cloud(PowerProgram.RESUME.key()));
  }

  Scripts scripts() {
    return scripts;
  }

  void suspend(List<String> nodes, Actor actor) {
    if (cloud.stoppedBy() != Cloud.StoppedBy.WATCHDOG) {
      nodes.forEach(node -> machine(node).shutDown(actor));
    }
  }

  void resume(List<String> nodes) {
    Actor actor = Actor.cloud(PowerProgram.RESUME.key());
    List<String> wanted = new ArrayList<>();
    for (String node : nodes) {
      if (machine(node).makeWay(cloud.oldMachine(), actor)) {
        wanted.add(node);
      }
    }
    List<String> refused = new ArrayList<>();
    for (List<String> order : ordersFor(wanted)) {
      Optional<Pool> soldOut = market.shortFor(order);
      if (soldOut.isEmpty()) {
        order.forEach(node -> machine(node).launch(actor));
      } else {
        refused.addAll(order);
        order.forEach(
            node ->
                world.journal().record(actor, new LaunchRefused(node, soldOut.map(Pool::name))));
        patrols.forEach(patrol -> patrol.soldOut(soldOut.get()));
      }
    }
    if (!refused.isEmpty()) {
      run("on_sold_out", cloud.onSoldOut(), ImmutableList.sortedCopyOf(HostList.ORDER, refused));
    }
  }

  /** The groups of nodes that get their machines together or not at all. */
  private Collection<List<String>> ordersFor(List<String> nodes) {
    if (cloud.launch() != Cloud.Launch.ALL_OR_NOTHING) {
      return Lists.partition(nodes, 1);
    }
    return Multimaps.asMap(
            Multimaps.index(
                nodes, node -> world.nodeViews().show(node).map(ReportedNode::firstJob).orElse(0L)))
        .values();
  }

  void noticeGiven(String node) {
    run("on_notice", cloud.onNotice(), List.of(node));
  }

  /** Runs a script, if there is one, beside the controller. Nobody looks at its status. */
  void run(String name, @Nullable String script, List<String> nodes) {
    if (script != null) {
      scripts.runAsRoot(
          new ProgramCall(name, List.of(HostList.compress(nodes)), ImmutableMap.of()),
          script,
          controllerHost(),
          status -> {});
    }
  }

  public boolean isWatched() {
    return !patrols.isEmpty();
  }

  /** The watchdogs look at {@code node} in their next round. */
  public void lookAt(String node) {
    patrols.forEach(patrol -> patrol.lookAt(node));
  }

  private void wakeWatchdogs(Entry entry) {
    if (entry.event() instanceof MachineChanged change) {
      lookAt(change.node());
    } else if (entry.event() instanceof MachineOccupied change) {
      lookAt(change.node());
    }
  }

  public void stop(List<String> nodes) {
    declared(nodes).forEach(machine -> machine.vanish(MachineChanged.Change.VANISHED));
  }

  public void start(List<String> nodes) {
    declared(nodes).forEach(Machine::startAtOnce);
  }

  public void hang(List<String> nodes) {
    declared(nodes).forEach(machine -> machine.withLatest(Instance::hang));
  }

  public void goOn(List<String> nodes) {
    declared(nodes).forEach(machine -> machine.withLatest(Instance::goOn));
  }

  public MachineState stateOf(String node) {
    Machine machine = machines.get(hostOf(node));
    return machine == null ? MachineState.OFF : machine.state();
  }

  public void restartSlurmd(String node, SlurmdStart occasion) {
    machine(node).restartSlurmd(occasion);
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
    Machine machine = machines.get(hostOf(node));
    return machine == null ? null : machine.slurmd();
  }

  public Optional<RealMachine> hardware(String node) {
    return has(node) ? machine(node).hardware() : Optional.empty();
  }

  private List<Machine> declared(List<String> nodes) {
    for (String node : nodes) {
      if (!has(node)) {
        throw new InputException(
            null, "slurm.conf has no node " + node, Spelling.didYouMean(node, names()));
      }
    }
    return nodes.stream().map(this::machine).toList();
  }

  Machine machine(String node) {
    String host = hostOf(node);
    Machine machine = machines.get(host);
    if (machine == null) {
      MachineDescription description =
          descriptions.getOrDefault(host, MachineDescription.AS_DECLARED);
      machine = new Machine(world, this, host, description, market.stockOf(host));
      machines.put(host, machine);
    }
    return machine;
  }

  @SuppressWarnings("ReferenceEquality") // The supplier keeps its object until a file changes.
  SlurmdConfig site() {
    SiteConfig current = world.config().get();
    if (current != site.config()) {
      site = new SlurmdConfig(current);
    }
    return site;
  }
}
