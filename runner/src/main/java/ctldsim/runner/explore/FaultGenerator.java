package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.format.Durations;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.common.topology.Topology;
import ctldsim.common.topology.TopologyUnit;
import ctldsim.runner.scenario.Action;
import java.util.List;
import java.util.stream.Stream;

/** Generates faults for a few nodes. Each passes by itself, or has a step that repairs it. */
final class FaultGenerator {
  /** The reason with which a story drains a node on purpose, so that it is not taken for a harm. */
  static final String ADMIN_REASON = "maintenance";

  /**
   * The percentage of RealMemory that a healthy machine may report, after what its kernel takes.
   */
  private static final int NEARLY_ALL = 97;

  private static final ImmutableList<Long> SPANS = ImmutableList.of(5L, 40L, 150L, 600L);
  private static final ImmutableList<Long> LAGS = ImmutableList.of(1L, 15L, 60L);
  private static final ImmutableList<String> POWER_STATES =
      ImmutableList.of("power_up", "power_down", "power_down_asap", "power_down_force");

  private static final ImmutableList<ImmutableList<String>> REBOOT_WORDS =
      ImmutableList.of(
          ImmutableList.of(),
          ImmutableList.of("asap"),
          ImmutableList.of("force"),
          ImmutableList.of("asap", "nextstate=resume"),
          ImmutableList.of("nextstate=down", "reason=" + ADMIN_REASON));

  private final StoryRandomness random;
  private final TargetNodes target;

  FaultGenerator(StoryRandomness random, TargetNodes target) {
    this.random = random;
    this.target = target;
  }

  static boolean appliesTo(Fault fault, TargetNodes target) {
    NodeConf node = target.nodes().get(0);
    // A machine that defines its own node cannot fall short of it.
    boolean isDeclared = target.origin() != TargetNodes.Origin.SLURMD;
    return switch (fault) {
      case SLOW_BOOT, FAILED_BOOT -> target.powerSaved();
      case MISSING_GPU -> isDeclared && node.gpus() > 0;
      case MISSING_MEMORY -> isDeclared && node.realMemory() > 1;
      case DYNAMIC -> target.origin() != TargetNodes.Origin.FIXED_CLUSTER;
      case REBOOT -> target.rebootable();
      case LOST_MACHINE, HANG, ADMIN, RESTART, RECONFIGURE, DELAY, REPEAT, RESERVATION -> true;
    };
  }

  /**
   * A fault of this kind. If an administrator acts on a job, it is the one with the id {@code job}.
   */
  StoryElement next(Fault fault, long job) {
    NodeConf node = random.pickEarly(target.nodes());
    String name = node.name();
    int boot = target.powerSaved() && random.oneIn(3) ? 2 : 1;
    long span = random.pick(SPANS);
    String during = Durations.format(span);
    return switch (fault) {
      case SLOW_BOOT -> slowBoot(node, boot);
      case FAILED_BOOT -> badBoot(BadBoot.taking(node, boot, Clock.NEVER), "never ends");
      case MISSING_GPU -> missingGpus(node, boot);
      case MISSING_MEMORY -> missingMemory(node, boot, random.pick(List.of(50, 85, NEARLY_ALL)));
      case LOST_MACHINE -> lostMachine(name);
      case HANG ->
          StoryElement.of(
                  "The machine " + name + " hangs.",
                  new Action.SwitchMachines(Action.Switch.HANG, name))
              .healedBy(new Action.SwitchMachines(Action.Switch.CONTINUE, name));
      case ADMIN ->
          target.topology().placeOfNode(name) >= 0 && random.oneIn(4)
              ? move(name)
              : adminCommand(name, job);
      case RESTART -> restart(name, span);
      case RECONFIGURE -> reconfigure();
      case RESERVATION -> new ReservationFaults(random, target).next(node);
      case DYNAMIC -> new MembershipFaults(random, target).next(node);
      case REBOOT -> reboot(name);
      case DELAY ->
          StoryElement.of(
              "The messages of " + name + " are held up for " + during + ".",
              new Action.Delay(name, span));
      case REPEAT ->
          StoryElement.of(
              "For " + during + ", the messages of " + name + " arrive twice.",
              new Action.Repeat(name, span, random.pick(LAGS)));
    };
  }

  private StoryElement slowBoot(NodeConf node, int boot) {
    long timeout = target.resumeTimeout();
    long seconds =
        Math.max(1, random.pick(List.of(timeout / 2, timeout + 5, timeout + 60, 2 * timeout)));
    return badBoot(BadBoot.taking(node, boot, seconds), "takes " + Durations.format(seconds));
  }

  private StoryElement missingGpus(NodeConf node, int boot) {
    int count = random.oneIn(2) ? 0 : Ints.saturatedCast(node.gpus() - 1);
    return badBoot(
        BadBoot.withGpus(node, boot, count), "finds " + count + " of its " + node.gpus() + " GPUs");
  }

  private StoryElement missingMemory(NodeConf node, int boot, int percent) {
    long mebibytes = Math.max(1, node.realMemory() * percent / 100);
    StoryElement element =
        badBoot(
            BadBoot.withMemory(node, boot, mebibytes),
            "finds " + mebibytes + " of its " + node.realMemory() + " MiB");
    return percent == NEARLY_ALL
        ? element
        : element.orElse(
            () ->
                ImmutableList.<StoryElement>builder()
                    .addAll(element.simpler().get())
                    .add(missingMemory(node, boot, NEARLY_ALL))
                    .build());
  }

  /** Power saving replaces a cloud machine. Another is repaired and booted by hand. */
  private StoryElement badBoot(BadBoot boot, String how) {
    String name = boot.node().name();
    StoryElement element =
        StoryElement.of(
                "The "
                    + (boot.number() == 1 ? "first" : "second")
                    + " boot of "
                    + name
                    + " "
                    + how
                    + ".",
                boot)
            .orElse(() -> boot.number() == 1 ? List.of() : List.of(badBoot(boot.first(), how)));
    return target.powerSaved()
        ? element
        : element.healedBy(new Action.SwitchMachines(Action.Switch.START, name));
  }

  private StoryElement lostMachine(String node) {
    Action start = new Action.SwitchMachines(Action.Switch.START, node);
    if (random.oneIn(3)) {
      return StoryElement.of("The machine " + node + " boots, which nobody asked for.", start);
    }
    StoryElement loss =
        StoryElement.of(
            "The machine " + node + " vanishes.",
            new Action.SwitchMachines(Action.Switch.STOP, node));
    return target.powerSaved() ? loss : loss.healedBy(start);
  }

  private StoryElement adminCommand(String node, long job) {
    String id = Long.toString(job);
    String nodeName = "nodename=" + node;
    return switch (random.between(0, target.powerSaved() ? 9 : 6)) {
      case 0 ->
          admin(
              "scontrol",
              "update",
              nodeName,
              "state=" + random.pick(List.of("drain", "down")),
              "reason=" + ADMIN_REASON);
      case 1 -> admin("scontrol", "update", nodeName, "state=resume");
      case 2 -> admin("scancel", id);
      case 3 -> admin("scontrol", "requeue", id);
      case 4 ->
          admin("scontrol", "hold", id).healedBy(StoryCommands.asRoot("scontrol", "release", id));
      case 5 ->
          admin("scontrol", "suspend", id).healedBy(StoryCommands.asRoot("scontrol", "resume", id));
      case 6 -> admin("scontrol", "update", "jobid=" + id, "numnodes=1");
      default -> admin("scontrol", "update", nodeName, "state=" + random.pick(POWER_STATES));
    };
  }

  private StoryElement reboot(String node) {
    if (random.oneIn(5)) {
      return admin("scontrol", "cancel_reboot", node);
    }
    return admin(
        Stream.of(List.of("scontrol", "reboot"), random.pick(REBOOT_WORDS), List.of(node))
            .flatMap(List::stream)
            .toArray(String[]::new));
  }

  /** Puts the node under another switch or into another block, and later back. */
  private StoryElement move(String node) {
    Topology topology = target.topology();
    TopologyUnit unit =
        random.pick(topology.units().stream().filter(TopologyUnit::isLeaf).toList());
    String nodeName = "nodename=" + node;
    return admin("scontrol", "update", nodeName, "topology=" + topology.name() + ":" + unit.name())
        .healedBy(
            StoryCommands.asRoot(
                "scontrol", "update", nodeName, "topology=" + target.topologies().placesOf(node)));
  }

  private static StoryElement admin(String... words) {
    return StoryElement.of("An administrator steps in.", StoryCommands.asRoot(words));
  }

  private StoryElement restart(String node, long span) {
    StoryElement restart =
        StoryElement.of(
            "The controller restarts.",
            new Action.SwitchController(Action.Switch.RESTART, /* clean= */ false));
    return switch (random.between(0, 7)) {
      case 0 ->
          StoryElement.of(
                  "The controller restarts without its saved state.",
                  new Action.SwitchController(Action.Switch.RESTART, /* clean= */ true))
              .orElse(() -> List.of(restart));
      case 1, 2 ->
          StoryElement.of(
                  "The controller is down for " + Durations.format(span) + ".",
                  new Action.SwitchController(Action.Switch.STOP, /* clean= */ false),
                  new Action.Advance(span),
                  new Action.SwitchController(Action.Switch.START, /* clean= */ false))
              .orElse(() -> List.of(StoryElement.pause(span), restart));
      case 3, 4 ->
          StoryElement.of(
              "slurmd restarts on " + node + ".",
              new Action.SwitchMachines(Action.Switch.RESTART, node));
      default -> restart;
    };
  }

  private static StoryElement reconfigure() {
    return StoryElement.of(
        "The cluster is reconfigured, with no change to its files.",
        StoryCommands.run(
            List.of("scontrol", "reconfigure"), User.ROOT.name(), /* background= */ false));
  }
}
