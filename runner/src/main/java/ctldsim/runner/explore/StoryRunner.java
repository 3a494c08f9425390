package ctldsim.runner.explore;

import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StepRunner;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.invariant.Violation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Plays stories on a cluster, one after another. It belongs to one thread. */
final class StoryRunner {
  /** Every so many seconds of the recovery, the runner checks for a job that loops. */
  private static final long CHECK_INTERVAL = 600;

  /** What came of a story, and whether the cluster accepted any of its jobs. */
  record Result(List<Harm> harms, boolean hadJob) {}

  private final ClusterSetup cluster;
  private final SiteConfig config;
  private final long recoverySeconds;

  /** After a story the cluster has {@code recoverySeconds} seconds to heal. */
  StoryRunner(ClusterSetup cluster, long recoverySeconds) {
    this.cluster = cluster;
    this.config = cluster.readConfig();
    this.recoverySeconds = recoverySeconds;
  }

  Result play(FaultStory story) {
    JournalObserver observer = new JournalObserver();
    try {
      return new Result(harmsOf(story, observer), observer.sawJob());
    } catch (InputException | NotModelledException notOurs) {
      throw notOurs;
    } catch (RuntimeException | StackOverflowError | AssertionError bug) {
      return new Result(List.of(asHarm(bug)), observer.sawJob());
    }
  }

  /** The harm with this title, if the story does it. */
  Optional<Harm> find(String title, FaultStory story) {
    return play(story).harms().stream().filter(harm -> harm.title().equals(title)).findFirst();
  }

  private List<Harm> harmsOf(FaultStory story, JournalObserver observer) {
    Simulation simulation = new Simulation(story.appliedTo(cluster), config, notice -> {});
    BoundedSimulation bounded = new BoundedSimulation(simulation);
    simulation.journal().subscribe(observer::read);
    bounded.begin();
    StepRunner steps = new StepRunner(bounded, line -> {});
    for (Action line : story.steps()) {
      StoryCommands.unchecked(line).performBy(steps);
      bounded.passUntil(bounded.now());
    }
    observer.faultsStop();
    long lastFault = bounded.now();
    while (observer.loop().isEmpty() && bounded.now() < lastFault + recoverySeconds) {
      bounded.passUntil(
          simulation.loop().nextTime() > lastFault + recoverySeconds
              ? lastFault + recoverySeconds
              : bounded.now() + CHECK_INTERVAL);
    }
    bounded.end();
    return new Diagnosis(story, observer, simulation, bounded.now() - lastFault).harms();
  }

  private Harm asHarm(Throwable bug) {
    String cause =
        bug instanceof Violation violation
            ? "the invariant \"" + violation.rule() + "\" is broken"
            : bug.getClass().getSimpleName()
                + Arrays.stream(bug.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("ctldsim."))
                    .findFirst()
                    .map(frame -> " in " + frame.getFileName())
                    .orElse("");
    return new Harm(
        Harm.Kind.BUG, cause, bug.toString(), List.of(new Action.Advance(recoverySeconds)));
  }
}
