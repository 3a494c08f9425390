package ctldsim.nodesim.fleet;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.Boot;
import ctldsim.common.message.NodeMessage;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.event.LaunchRefused;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.SlurmdDied;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineLifecycle;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.nodesim.machine.RealMachine;
import ctldsim.nodesim.machine.SlurmdOptions;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import ctldsim.nodesim.slurmd.NodePrograms;
import ctldsim.nodesim.slurmd.OwnNodeLine;
import ctldsim.nodesim.slurmd.Slurmd;
import ctldsim.nodesim.slurmd.SlurmdConfig;
import ctldsim.nodesim.slurmd.SlurmdStart;
import ctldsim.nodesim.slurmd.Startup;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One node's machine through all of its boots, each of which is an {@link Instance}. */
final class Machine {
  private final MachineEnvironment world;
  private final Fleet fleet;
  private final String name;
  private final MachineDescription description;
  private final CapacityPools.@Nullable Stock stock;
  private NodePrograms programs;
  private int boots;
  private @Nullable Instance latest;
  private boolean awaitsOldInstance;
  private @Nullable RealMachine hardware;
  private @Nullable Startup startup;

  /** Those of its last boot. A node that is created anew changes them only at the next. */
  private Optional<SlurmdOptions> options = Optional.empty();

  Machine(
      MachineEnvironment world,
      Fleet fleet,
      String name,
      MachineDescription description,
      CapacityPools.@Nullable Stock stock) {
    this.world = world;
    this.fleet = fleet;
    this.name = name;
    this.description = description;
    this.stock = stock;
    this.programs = new NodePrograms(fleet.scripts());
  }

  MachineState state() {
    return latest == null ? MachineState.OFF : latest.state();
  }

  /** Null while the machine is not up. */
  @Nullable Slurmd slurmd() {
    return latest == null ? null : latest.slurmd();
  }

  /** The machine as it is now, or else as it will be at its next boot. */
  Optional<RealMachine> hardware() {
    int boot = state() == MachineState.BOOTING ? boots : boots + 1;
    return slurmd() != null
        ? Optional.ofNullable(hardware)
        : fleet.lineOf(name).map(node -> new RealMachine(node, description.atBoot(boot)));
  }

  void startAsStatic() {
    if (instance(1).bootSeconds() >= Clock.NEVER) {
      world.send(new NodeMessage.FellSilent(name));
    } else {
      nextInstance().startAsStatic();
    }
  }

  /**
   * Applies the cloud's rule for a node whose last instance still exists, and says whether to
   * launch now.
   */
  boolean makeWay(Cloud.@Nullable OldMachine policy, Actor actor) {
    if (latest == null || latest.state() == MachineState.OFF) {
      return true;
    }
    if (policy == null || policy == Cloud.OldMachine.REPLACE) {
      latest.shutDownSurely(actor);
      return true;
    }
    if (policy == Cloud.OldMachine.WAIT && latest.state() == MachineState.STOPPING) {
      awaitsOldInstance = true;
    } else {
      world.journal().record(actor, new LaunchRefused(name, Optional.empty()));
    }
    return false;
  }

  /** A new machine has none of the features that its forerunner was given. */
  void launch(Actor actor) {
    programs = new NodePrograms(fleet.scripts());
    nextInstance().launch(actor);
  }

  /** This counts as its next boot. */
  void reboot(Actor actor) {
    awaitsOldInstance = false;
    vanish(MachineChanged.Change.REBOOTS);
    nextInstance().launch(actor);
  }

  NodePrograms programs() {
    return programs;
  }

  void startAtOnce() {
    vanish(MachineChanged.Change.OFF);
    nextInstance().bootNow(Fleet.CLOUD);
  }

  void shutDown(Actor actor) {
    awaitsOldInstance = false;
    withLatest(instance -> instance.shutDown(actor));
  }

  void vanish(MachineChanged.Change how) {
    withLatest(instance -> instance.vanish(how));
  }

  void withLatest(Consumer<Instance> action) {
    if (latest != null) {
      action.accept(latest);
    }
  }

  /** slurmd reads its configuration again, if the machine is up. */
  void restartSlurmd(SlurmdStart occasion) {
    if (state() != MachineState.UP) {
      return;
    }
    Slurmd running = slurmd();
    if (takesFutureNode()) {
      claimNode();
    } else if (running != null) {
      ownStartup()
          .ifPresentOrElse(outcome -> running.start(outcome, occasion), running::failAsUndeclared);
    }
  }

  /** Null if the machine is no node, or has yet to hear which it is. */
  @Nullable Slurmd startSlurmd(Boot boot, SlurmdStart occasion) {
    NodeConf line = fleet.lineOf(name).orElse(null);
    if (line == null) {
      return null;
    }
    MachineDescription described = description.atBoot(boot.number());
    options =
        Optional.ofNullable(described.slurmd())
            .or(() -> fleet.createdAs(name).map(OwnNodeLine::optionsFor));
    if (hardware == null || !hardware.isMadeOf(line, described)) {
      hardware = new RealMachine(line, described);
    }
    if (takesFutureNode()) {
      claimNode();
      return null;
    }
    Startup outcome = ownStartup().orElse(null);
    if (outcome == null) {
      return null;
    }
    Slurmd slurmd = new Slurmd(world, boot, outcome, programs);
    slurmd.start(outcome, occasion);
    return slurmd;
  }

  private boolean takesFutureNode() {
    return options.filter(given -> given.mode() == SlurmdOptions.Mode.FUTURE_NODE).isPresent();
  }

  private void claimNode() {
    String feature = Strings.emptyToNull(options.orElseThrow().argument());
    world.send(new NodeMessage.FutureClaim(name, requireNonNull(hardware).hardware(), feature));
  }

  /** Starts slurmd as the node that the controller gave it. Without one, slurmd ends. */
  void takeNode(Optional<NodeConf> given) {
    if (state() != MachineState.UP) {
      return;
    }
    Slurmd running = slurmd();
    if (given.isPresent()) {
      Startup outcome =
          Startup.as(given.get(), name, world, fleet.site(), requireNonNull(hardware));
      boolean keepsNode = running != null && running.node().equals(given.get().name());
      (keepsNode ? requireNonNull(running) : requireNonNull(latest).replaceSlurmd(outcome))
          .start(outcome, keepsNode ? SlurmdStart.RECONFIGURED : SlurmdStart.FRESH);
    } else if (running != null) {
      running.failAsUndeclared();
    } else {
      world
          .journal()
          .record(Actor.node(name), new SlurmdDied(name, ImmutableList.of(), Slurmd.NO_NODE));
    }
  }

  void noticeGiven() {
    fleet.noticeGiven(name);
  }

  void instanceCame() {
    if (stock != null) {
      stock.taken++;
    }
  }

  void instanceWent() {
    if (stock != null) {
      stock.taken--;
    }
    if (awaitsOldInstance) {
      awaitsOldInstance = false;
      world.loop().post(() -> fleet.resume(List.of(name)));
    }
  }

  Instance nextInstance() {
    latest = instance(++boots);
    return latest;
  }

  private Instance instance(int boot) {
    MachineLifecycle life =
        Objects.requireNonNullElse(description.atBoot(boot).life(), MachineLifecycle.USUAL);
    return new Instance(world, this, life, new BootRandomness(world.seed(), name, boot));
  }

  /**
   * Under its own name; empty if it is no node. A cloud machine boots many times with the same
   * configuration, so the last result is reused.
   */
  private Optional<Startup> ownStartup() {
    RealMachine real = requireNonNull(hardware);
    SlurmdConfig site = fleet.site();
    if (startup == null
        || !startup.holdsFor(site, real)
        || !world.skipsRepeatedWork().getAsBoolean()) {
      startup =
          options
              .map(given -> Startup.asOwnNode(given, name, world, site, real))
              .or(() -> site.node(name).map(node -> Startup.as(node, name, world, site, real)))
              .orElse(null);
    }
    return Optional.ofNullable(startup);
  }
}
