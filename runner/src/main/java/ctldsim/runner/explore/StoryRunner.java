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
  /** How often the healing is interrupted to look for a job that loops. */
  private static final long GLANCE = 600;

  /** What came of a story, and whether the cluster accepted any of its jobs. */
  record Result(List<Harm> harms, boolean hadJob) {}

  private final ClusterSetup cluster;
  private final SiteConfig config;
  private final long patience;

  /** After a story the cluster has {@code patience} seconds to heal. */
  StoryRunner(ClusterSetup cluster, long patience) {
    this.cluster = cluster;
    this.config = cluster.readConfig();
    this.patience = patience;
  }

  Result play(FaultStory story) {
    JournalObserver witness = new JournalObserver();
    try {
      return new Result(harmsOf(story, witness), witness.sawJob());
    } catch (InputException | NotModelledException notOurs) {
      throw notOurs;
    } catch (RuntimeException | StackOverflowError | AssertionError bug) {
      return new Result(List.of(asHarm(bug)), witness.sawJob());
    }
  }

  /** The harm with this title, if the story does it. */
  Optional<Harm> find(String title, FaultStory story) {
    return play(story).harms().stream().filter(harm -> harm.title().equals(title)).findFirst();
  }

  private List<Harm> harmsOf(FaultStory story, JournalObserver witness) {
    Simulation simulation = new Simulation(story.castIn(cluster), config, notice -> {});
    BoundedSimulation stage = new BoundedSimulation(simulation);
    simulation.journal().subscribe(witness::read);
    stage.begin();
    StepRunner player = new StepRunner(stage, line -> {});
    for (Action line : story.steps()) {
      StoryCommands.unchecked(line).performBy(player);
      stage.passUntil(stage.now());
    }
    witness.faultsStop();
    long calm = stage.now();
    while (witness.loop().isEmpty() && stage.now() < calm + patience) {
      stage.passUntil(
          simulation.loop().nextTime() > calm + patience ? calm + patience : stage.now() + GLANCE);
    }
    stage.end();
    return new Diagnosis(story, witness, simulation, stage.now() - calm).harms();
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
    return new Harm(Harm.Kind.BUG, cause, bug.toString(), List.of(new Action.Advance(patience)));
  }
}
