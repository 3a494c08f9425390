package ctldsim.nodesim.cloud;

import static ctldsim.nodesim.machine.MachineState.BOOTING;
import static ctldsim.nodesim.machine.MachineState.HUNG;
import static ctldsim.nodesim.machine.MachineState.OFF;
import static ctldsim.nodesim.machine.MachineState.STOPPING;
import static ctldsim.nodesim.machine.MachineState.UP;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import ctldsim.nodesim.machine.MachineState;
import org.jspecify.annotations.Nullable;

/** What the scripts of a provider's Slurm product do. docs/cloud.md names the versions. */
public enum Preset {
  AWS_PARALLELCLUSTER,
  GOOGLE_CLUSTER_TOOLKIT,
  AZURE_CYCLECLOUD;

  private static final ImmutableList<MachineState> ANY = ImmutableList.of();
  private static final ImmutableList<MachineState> ABSENT = ImmutableList.of(OFF);
  private static final ImmutableList<MachineState> LOST = ImmutableList.of(OFF, STOPPING);
  private static final ImmutableList<MachineState> RUNNING = ImmutableList.of(BOOTING, UP, HUNG);
  private static final String POWER_CYCLE = "POWERING_UP POWERING_DOWN POWERED_DOWN";

  Cloud cloud() {
    return switch (this) {
      case AWS_PARALLELCLUSTER -> parallelCluster();
      case GOOGLE_CLUSTER_TOOLKIT -> clusterToolkit();
      case AZURE_CYCLECLOUD -> cycleCloud();
    };
  }

  /** clustermgtd shuts machines down, and takes a sold-out compute resource out for ten minutes. */
  private static Cloud parallelCluster() {
    String code = "InsufficientInstanceCapacity";
    String disable = update("DOWN Reason=" + code);
    String reset = update("POWER_DOWN_FORCE Reason=clustermgtd");
    String leaving = "POWER_DOWN POWERING_DOWN";
    String notPlainlyOff = "POWER_UP DRAIN FAIL RESERVED MAINTENANCE NOT_RESPONDING";
    ImmutableList<Watchdog.Rule> rules =
        ImmutableList.of(
            when("POWERING_DOWN", "", RUNNING).shutDown(),
            when("POWERED_DOWN", "", RUNNING).shutDown(),
            when("DOWN", "", ANY).withReason(code).inBackoff().leaveAlone(),
            when("IDLE POWERED_DOWN", notPlainlyOff, ANY).inBackoff().run(disable),
            when("DOWN", leaving, ANY).shutDownAndRun(reset),
            when("IDLE DRAIN", leaving + " COMPLETING", ANY).shutDownAndRun(reset),
            when("", "POWERING_DOWN POWERED_DOWN", LOST).run(reset));
    return CloudBuilder.builder()
        .launch(Cloud.Launch.ALL_OR_NOTHING)
        .stoppedBy(Cloud.StoppedBy.WATCHDOG)
        .onSoldOut(disable)
        .watchdogs(ImmutableList.of(new Watchdog(60, 600, rules)))
        .build();
  }

  /** slurmsync returns a node as soon as its machine is gone, and deletes orphans. */
  private static Cloud clusterToolkit() {
    String anyPowerFlag = POWER_CYCLE + " POWER_DOWN";
    String unbacked = update("DOWN Reason=slurmsync");
    ImmutableList<Watchdog.Rule> rules =
        ImmutableList.of(
            when("POWERING_UP", "", ABSENT).leaveAlone(),
            when("DOWN POWERED_DOWN", "", ABSENT).run(update("RESUME")),
            when("POWERING_DOWN", "", ABSENT).run(update("RESUME")),
            when("COMPLETING", "", ABSENT).run(unbacked),
            when("DOWN", anyPowerFlag, ABSENT).run(update("POWER_DOWN")),
            when("", anyPowerFlag, ABSENT).run(unbacked),
            when("NOT_RESPONDING", "POWER_DOWN", ABSENT).run(update("POWER_DOWN")),
            when("POWERED_DOWN", "", RUNNING).shutDown());
    return CloudBuilder.builder()
        .oldMachine(Cloud.OldMachine.KEEP)
        .onSoldOut(update("DOWN Reason=ZONE_RESOURCE_POOL_EXHAUSTED"))
        .watchdogs(ImmutableList.of(new Watchdog(30, 0, rules)))
        .build();
  }

  /** Slurm hears nothing of a lack of capacity, and a machine that outlives its node is left on. */
  private static Cloud cycleCloud() {
    ImmutableList<Watchdog.Rule> returnToIdle =
        ImmutableList.of(when("DOWN POWERED_DOWN", "", ABSENT).run(update("IDLE")));
    return CloudBuilder.builder()
        .oldMachine(Cloud.OldMachine.WAIT)
        .watchdogs(
            ImmutableList.of(new Watchdog(15, 0, azslurmd()), new Watchdog(300, 0, returnToIdle)))
        .build();
  }

  /** Marks nodes that lack a machine or should have none, and takes its own marks back. */
  private static ImmutableList<Watchdog.Rule> azslurmd() {
    String eitherMark = "cyclecloud_";
    String noNode = "cyclecloud_no_node";
    String zombie = "cyclecloud_zombie_node";
    String clearReason = "scontrol update NodeName=\"$1\" 'Reason=(null)'";
    ImmutableList<MachineState> ready = ImmutableList.of(UP, HUNG);
    return ImmutableList.of(
        when("IDLE POWERED_DOWN", "", ANY).withReason(eitherMark).run(clearReason),
        when("DOWN", POWER_CYCLE, ABSENT).withReason(noNode).leaveAlone(),
        when("", POWER_CYCLE, ABSENT).run(update("DOWN Reason=" + noNode)),
        when("", "", ABSENT).withReason(zombie).run(clearReason),
        when("", "", ABSENT).leaveAlone(),
        when("POWERING_UP", "", ready).leaveAlone(),
        when("DOWN POWERING_DOWN", "", ready).withReason(eitherMark).leaveAlone(),
        when("DOWN POWERED_DOWN", "", ready).withReason(eitherMark).leaveAlone(),
        when("POWERING_DOWN", "", ready).run(update("DOWN Reason=" + zombie)),
        when("POWERED_DOWN", "", ready).run(update("DOWN Reason=" + zombie)),
        when("", "", ANY).withReason(zombie).run(clearReason),
        when("DOWN", "", ANY).withReason(noNode).run(update("IDLE")));
  }

  private static String update(String state) {
    return "scontrol update NodeName=\"$1\" State=" + state;
  }

  private static When when(String has, String lacks, ImmutableList<MachineState> machine) {
    return new When("CLOUD " + has, lacks, null, machine, null);
  }

  /** The conditions of a rule, with blanks between the words of a state. */
  private record When(
      String has,
      String lacks,
      @Nullable String reason,
      ImmutableList<MachineState> machine,
      @Nullable Boolean backoff) {

    When withReason(String part) {
      return new When(has, lacks, part, machine, backoff);
    }

    When inBackoff() {
      return new When(has, lacks, reason, machine, true);
    }

    Watchdog.Rule leaveAlone() {
      return then(false, null);
    }

    Watchdog.Rule shutDown() {
      return then(true, null);
    }

    Watchdog.Rule run(String script) {
      return then(false, script);
    }

    Watchdog.Rule shutDownAndRun(String script) {
      return then(true, script);
    }

    private Watchdog.Rule then(boolean shutDown, @Nullable String script) {
      Splitter words = Splitter.on(' ').omitEmptyStrings();
      return new Watchdog.Rule(
          ImmutableList.copyOf(words.split(has)),
          ImmutableList.copyOf(words.split(lacks)),
          reason,
          machine,
          backoff,
          shutDown,
          script);
    }
  }
}
