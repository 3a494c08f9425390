package ctldsim.nodesim.cloud;

import static java.util.Objects.requireNonNull;

import ctldsim.common.conf.NodeConf;
import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.message.Boot;
import ctldsim.common.message.NodeMessage;
import ctldsim.nodesim.World;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.RealMachine;
import ctldsim.nodesim.slurmd.Site;
import ctldsim.nodesim.slurmd.Slurmd;
import ctldsim.nodesim.slurmd.Startup;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One machine through all of its boots. */
final class Machine {
  private static final long DEFAULT_BOOT_SECONDS = 30;

  /** For how long a static machine has been up when the story begins. */
  private static final long STATIC_UPTIME = 86_400;

  private final World world;
  private final Supplier<Site> site;
  private final String name;
  private final MachineDescription description;
  private int boots;
  private @Nullable Scheduled booting;
  private @Nullable RealMachine hardware;
  private @Nullable Startup startup;
  private @Nullable Slurmd slurmd;

  Machine(World world, Supplier<Site> site, String name, MachineDescription description) {
    this.world = world;
    this.site = site;
    this.name = name;
    this.description = description;
  }

  /** Null while the machine is not up. */
  @Nullable Slurmd slurmd() {
    return slurmd;
  }

  /** What it is now, or else what it will be at its next boot. */
  Optional<RealMachine> hardware() {
    return slurmd != null
        ? Optional.ofNullable(hardware)
        : site.get()
            .node(name)
            .map(
                node ->
                    new RealMachine(node, description.atBoot(booting == null ? boots + 1 : boots)));
  }

  void startAsStatic() {
    if (bootSeconds(description.atBoot(1)) >= Clock.NEVER) {
      world.send(new NodeMessage.FellSilent(name));
    } else {
      boots++;
      comeUp(world.loop().now() - STATIC_UPTIME);
    }
  }

  /** Replaces whatever ran by a machine that takes its time to boot. */
  void resume(Actor actor) {
    switchOff(actor, MachineChanged.Change.OFF);
    long seconds = bootSeconds(description.atBoot(++boots));
    record(
        actor,
        seconds >= Clock.NEVER ? MachineChanged.Change.NEVER_BOOTS : MachineChanged.Change.BOOTING);
    booting = world.loop().after(seconds, () -> bootNow(actor));
  }

  void startAtOnce(Actor actor) {
    switchOff(actor, MachineChanged.Change.OFF);
    boots++;
    bootNow(actor);
  }

  void switchOff(Actor actor, MachineChanged.Change how) {
    if (slurmd != null || booting != null) {
      record(actor, how);
    }
    if (booting != null) {
      booting.cancel();
      booting = null;
    }
    Slurmd last = slurmd;
    slurmd = null;
    if (last != null) {
      last.vanish();
    }
  }

  /** slurmd reads its configuration again, if the machine is up. */
  void restartSlurmd() {
    Slurmd running = slurmd;
    if (running != null) {
      site.get()
          .node(name)
          .ifPresentOrElse(node -> running.start(startupAs(node)), running::failAsUndeclared);
    }
  }

  private void bootNow(Actor actor) {
    booting = null;
    record(actor, MachineChanged.Change.UP);
    comeUp(world.loop().now());
  }

  private void comeUp(long bootTime) {
    NodeConf node = site.get().node(name).orElse(null);
    if (node == null) {
      return;
    }
    MachineDescription described = description.atBoot(boots);
    if (hardware == null || !hardware.isMadeOf(node, described)) {
      hardware = new RealMachine(node, described);
    }
    Startup outcome = startupAs(node);
    slurmd = new Slurmd(world, new Boot(boots, bootTime), outcome);
    slurmd.start(outcome);
  }

  /** A cloud machine boots again and again to the same result, which is worked out once. */
  private Startup startupAs(NodeConf node) {
    RealMachine real = requireNonNull(hardware);
    if (startup == null || !startup.holdsFor(site.get(), real)) {
      startup = new Startup(world, site.get(), node, real);
    }
    return startup;
  }

  private static long bootSeconds(MachineDescription described) {
    return Objects.requireNonNullElse(described.boot(), DEFAULT_BOOT_SECONDS);
  }

  private void record(Actor actor, MachineChanged.Change change) {
    world.journal().record(actor, new MachineChanged(name, change));
  }
}
