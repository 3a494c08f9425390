package ctldsim.runner.scenario.play;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.Spelling;
import ctldsim.common.format.Durations;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.process.User;
import ctldsim.protocol.node.ListNodes;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.StartedCommand;
import ctldsim.simulation.invariant.Invariants;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A simulation on which time passes in whole instants, and within limits. */
public final class BoundedSimulation {
  private static final long LONGEST_COMMAND = 366L * 86_400;

  private final Simulation simulation;
  private final EventLoop loop;
  private final Invariants invariants;
  private final StoryLimits limits;
  private final EventLog eventLog = new EventLog();
  private final List<Runnable> instantWatchers = new ArrayList<>();
  private Pace pace = this::passUntil;
  private Runnable progressWatcher = () -> {};

  /** The caller may subscribe more readers to the journal before {@link #begin}. */
  public BoundedSimulation(ClusterSetup setup, Consumer<Notice> notices) {
    this(new Simulation(setup, notices));
  }

  /** Takes charge of a simulation that has not begun. */
  public BoundedSimulation(Simulation simulation) {
    this(simulation, StoryLimits.Ceilings.USUAL);
  }

  BoundedSimulation(Simulation simulation, StoryLimits.Ceilings ceilings) {
    this.simulation = simulation;
    loop = simulation.loop();
    simulation.keepJobHistory();
    eventLog.subscribeTo(simulation.journal());
    simulation.beforeEachControllerStart(eventLog::controllerStarts);
    limits = new StoryLimits(simulation, ceilings);
    loop.effort().watch(this::workWasDone);
    invariants = new Invariants(simulation);
  }

  /** Brings the cluster to where a first step finds it: begun, and with its setup played. */
  public void begin() {
    beginBeforeSetup();
    SetupPlay.on(this);
  }

  void beginBeforeSetup() {
    simulation.begin();
    settle();
  }

  /** Makes the last check of the invariants, when the story is over. */
  public void end() {
    invariants.instantEnded();
    invariants.storyEnded();
  }

  public Simulation simulation() {
    return simulation;
  }

  public EventLog eventLog() {
    return eventLog;
  }

  public ClockStart start() {
    return loop.start();
  }

  /** A moment as the story's reader sees it. */
  public String clockAt(long time) {
    return Durations.clock(start(), time);
  }

  /** The seconds since the story began. */
  public long elapsed() {
    return start().secondsUntil(now());
  }

  public long now() {
    return loop.now();
  }

  /** Runs {@code watcher} whenever an instant is over, just before the clock moves on. */
  public void afterEachInstant(Runnable watcher) {
    instantWatchers.add(watcher);
  }

  /** Runs {@code watcher} many times a second while the simulation is busy. */
  void whileBusy(Runnable watcher) {
    progressWatcher = watcher;
  }

  private void workWasDone() {
    limits.check();
    progressWatcher.run();
  }

  /** Makes room within the limits for one more step of a scenario. */
  public void stepBegins() {
    limits.stepBegins();
  }

  /** Leaves it to {@code chosen} how time passes for the steps that wait from now on. */
  public void follow(Pace chosen) {
    pace = chosen;
  }

  /** Lets time pass for a step that waits: until {@code time}, or less in a live cluster. */
  void approach(long time) {
    pace.approach(time);
  }

  private boolean runNext(long limit) {
    if (limit > now() && loop.nextTime() > now()) {
      invariants.instantEnded();
      instantWatchers.forEach(Runnable::run);
    }
    return loop.runNext(limit);
  }

  /** Lets everything happen that is due at this instant. */
  void settle() {
    passUntil(now());
  }

  /** Lets everything happen that is due by {@code time}. */
  public void passUntil(long time) {
    boolean more = true;
    while (more) {
      more = runNext(time);
    }
  }

  /** Runs a command, and lets time pass for as long as it blocks. */
  public CommandResult run(CommandLine command) {
    stepBegins();
    return runWithinStep(command);
  }

  /** The same as part of a step that may run it any number of times. */
  CommandResult runWithinStep(CommandLine command) {
    long deadline = now() + LONGEST_COMMAND;
    StartedCommand started = simulation.start(command);
    settle();
    while (!started.hasEnded()) {
      if (loop.nextTime() > deadline && !pace.expectsNews()) {
        throw endless(started);
      }
      approach(loop.nextTime());
    }
    return started.result();
  }

  private StepFailure endless(StartedCommand started) {
    List<String> details = new ArrayList<>();
    CommandResult written = started.result();
    (written.stdout() + written.stderr())
        .lines()
        .limit(20)
        .forEach(line -> details.add("  " + line));
    if (!details.isEmpty()) {
      details.add(0, "so far it wrote:");
    }
    details.addAll(RelevantEvents.EVERYTHING.lastEventsIn(this));
    details.add("hint: with background: true the story goes on without waiting for it");
    String why =
        loop.nextTime() == Clock.NEVER
            ? "nothing more is going to happen"
            : "it would still block after " + Durations.format(LONGEST_COMMAND);
    return new StepFailure(
        "at " + clockAt(now()) + " the command would never end: " + why, details, null);
  }

  /** Checks that there is a node or a machine of this name. */
  String knownNode(String name) {
    boolean known =
        simulation.machines().has(name)
            || simulation.slurmctld().stream()
                .anyMatch(up -> !up.handle(User.ROOT, ListNodes.named(List.of(name))).isEmpty());
    if (!known) {
      throw new InputException(
          null,
          "slurm.conf has no node " + name,
          Spelling.didYouMean(name, simulation.machines().names()));
    }
    return name;
  }
}
