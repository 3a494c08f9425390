package ctldsim.nodesim.fleet;

import static java.util.Objects.requireNonNull;

import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.message.Boot;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.MachineChanged.Change;
import ctldsim.nodesim.machine.MachineLifecycle;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import ctldsim.nodesim.slurmd.Slurmd;
import ctldsim.nodesim.slurmd.SlurmdStart;
import ctldsim.nodesim.slurmd.Startup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One boot of a node's machine, from its launch until it is gone and no longer paid for. */
final class Instance {
  private static final long USUAL_BOOT_SECONDS = 30;

  /** For how long a static machine has been up when the story begins. */
  private static final long STATIC_UPTIME = 86_400;

  private final MachineEnvironment world;
  private final Machine machine;
  private final MachineLifecycle life;
  private final BootRandomness randomness;
  private final List<Scheduled> plans = new ArrayList<>(2);
  private MachineState state = MachineState.OFF;
  private @Nullable Slurmd slurmd;
  private @Nullable Boot boot;
  private boolean toldToShutDown;

  /** Makes an instance that is still off. */
  Instance(
      MachineEnvironment world, Machine machine, MachineLifecycle life, BootRandomness randomness) {
    this.world = world;
    this.machine = machine;
    this.life = life;
    this.randomness = randomness;
  }

  MachineState state() {
    return state;
  }

  @Nullable Slurmd slurmd() {
    return slurmd;
  }

  long bootSeconds() {
    return randomness.seconds("boot", life.boot(), USUAL_BOOT_SECONDS);
  }

  void launch(Actor actor) {
    continueBoot(world.loop().now(), actor);
  }

  /** A boot that began earlier and should be over by now ends in the next second. */
  void continueBoot(long since, Actor actor) {
    long elapsed = world.loop().now() - since;
    long seconds =
        randomness.happens("boot_failure", life.bootFailure()) ? Clock.NEVER : bootSeconds();
    become(
        MachineState.BOOTING, seconds >= Clock.NEVER ? Change.NEVER_BOOTS : Change.BOOTING, actor);
    plan(
        seconds >= Clock.NEVER || elapsed == 0 ? seconds : Math.max(1, seconds - elapsed),
        () -> bootNow(actor));
  }

  void bootNow(Actor actor) {
    become(MachineState.UP, Change.UP, actor);
    comeUp(world.loop().now(), SlurmdStart.FRESH);
  }

  void startAsStatic() {
    become(MachineState.UP, Change.LONG_UP, Fleet.CLOUD);
    comeUp(world.loop().now() - STATIC_UPTIME, SlurmdStart.LONG_AGO);
  }

  /** A machine that the controller knows already does not register. */
  void adopt(long bootTime) {
    become(MachineState.UP, Change.LONG_UP, Fleet.CLOUD);
    comeUp(
        bootTime == Clock.UNSET ? world.loop().now() - STATIC_UPTIME : bootTime,
        SlurmdStart.ADOPTED);
  }

  private void comeUp(long bootTime, SlurmdStart occasion) {
    boot = new Boot(randomness.boot(), bootTime);
    slurmd = machine.startSlurmd(boot, occasion);
    long lifetime = randomness.seconds("reclaim_after", life.reclaimAfter(), Clock.NEVER);
    if (lifetime < Clock.NEVER) {
      Long notice = life.reclaimNotice();
      if (notice != null && notice > 0) {
        plan(Math.max(0, lifetime - notice), this::hearNotice);
      }
      plan(lifetime, () -> vanish(Change.RECLAIMED));
    }
    plan(randomness.seconds("hang_after", life.hangAfter(), Clock.NEVER), this::hangForAWhile);
  }

  /** Gives the machine a daemon for another node than it has had. What ran there is lost. */
  Slurmd replaceSlurmd(Startup startup) {
    if (slurmd != null) {
      slurmd.vanish();
    }
    slurmd = new Slurmd(world, requireNonNull(boot), startup, machine.programs());
    return slurmd;
  }

  private void hearNotice() {
    become(state, Change.NOTICE, Fleet.CLOUD);
    machine.noticeGiven();
  }

  private void hangForAWhile() {
    hang();
    plan(randomness.seconds("hang_for", life.hangFor(), Clock.NEVER), this::goOn);
  }

  void hang() {
    if (state == MachineState.UP && slurmd != null) {
      slurmd.hang();
      become(MachineState.HUNG, Change.HANGS, Fleet.CLOUD);
    }
  }

  void goOn() {
    if (state == MachineState.HUNG) {
      become(MachineState.UP, Change.CONTINUES, Fleet.CLOUD);
      requireNonNull(slurmd).goOn();
    }
  }

  /** Only the first order to shut down can fail, so a second one always removes the machine. */
  void shutDown(Actor actor) {
    if (!state.isLive()) {
      return;
    }
    boolean fails =
        !toldToShutDown && randomness.happens("shutdown_failure", life.shutdownFailure());
    toldToShutDown = true;
    if (fails) {
      become(state, Change.OUTLIVES, actor);
      plan(
          randomness.seconds("rejoin_after", life.rejoinAfter(), Clock.NEVER),
          () -> machine.restartSlurmd(SlurmdStart.FRESH));
    } else {
      shutDownSurely(actor);
    }
  }

  void shutDownSurely(Actor actor) {
    if (!state.isLive()) {
      return;
    }
    long seconds = randomness.seconds("shutdown", life.shutdown(), 0);
    if (seconds == 0) {
      end(MachineState.OFF, Change.OFF, actor);
    } else {
      end(MachineState.STOPPING, Change.STOPPING, actor);
      plan(seconds, () -> end(MachineState.OFF, Change.OFF, actor));
    }
  }

  void vanish(Change how) {
    if (state != MachineState.OFF) {
      end(MachineState.OFF, how, Fleet.CLOUD);
    }
  }

  private void end(MachineState next, Change change, Actor actor) {
    plans.forEach(Scheduled::cancel);
    plans.clear();
    Slurmd last = slurmd;
    slurmd = null;
    become(next, change, actor);
    if (last != null) {
      last.vanish();
    }
  }

  private void plan(long seconds, Runnable action) {
    if (seconds < Clock.NEVER) {
      plans.add(world.loop().after(seconds, action));
    }
  }

  private void become(MachineState next, Change change, Actor actor) {
    MachineState before = state;
    state = next;
    double price = Objects.requireNonNullElse(life.price(), 0.0);
    world
        .journal()
        .record(actor, new MachineChanged(randomness.node(), change, before, next, price));
    if (before == MachineState.OFF) {
      machine.instanceCame();
    } else if (next == MachineState.OFF) {
      machine.instanceWent();
    }
  }
}
