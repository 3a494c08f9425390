package ctldsim.runner.explore;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.runner.invariant.Violation;
import ctldsim.runner.scenario.Durations;
import ctldsim.runner.scenario.play.Player;
import ctldsim.runner.scenario.play.Stage;
import ctldsim.runner.simulation.ClusterSetup;
import ctldsim.runner.simulation.Simulation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Plays stories on a cluster, one after another. It belongs to one thread. */
final class Trial {
  /** How often the healing is interrupted to look for a job that loops. */
  private static final long GLANCE = 600;

  /** What came of a story, and whether the cluster accepted any of its jobs. */
  record Result(List<Harm> harms, boolean hadJob) {}

  private final ClusterSetup cluster;
  private final SiteConfig config;
  private final long patience;

  /** After a story the cluster has {@code patience} seconds to heal. */
  Trial(ClusterSetup cluster, long patience) {
    this.cluster = cluster;
    this.config = cluster.readConfig();
    this.patience = patience;
  }

  Result play(Story story) {
    Witness witness = new Witness();
    try {
      return new Result(harmsOf(story, witness), witness.sawJob());
    } catch (InputException | NotModelledException notOurs) {
      throw notOurs;
    } catch (RuntimeException | StackOverflowError | AssertionError bug) {
      return new Result(List.of(asHarm(bug)), witness.sawJob());
    }
  }

  /** The harm with this title, if the story does it. */
  Optional<Harm> find(String title, Story story) {
    return play(story).harms().stream().filter(harm -> harm.title().equals(title)).findFirst();
  }

  private List<Harm> harmsOf(Story story, Witness witness) {
    Simulation simulation = new Simulation(story.castIn(cluster), config, notice -> {});
    Stage stage = new Stage(simulation);
    simulation.journal().subscribe(witness::read);
    stage.begin();
    Player player = new Player(stage, line -> {});
    for (Line line : story.steps()) {
      line.action().performBy(player);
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
    return new Harm(
        Harm.Kind.BUG,
        cause,
        bug.toString(),
        List.of(ImmutableMap.of("advance", Durations.format(patience))));
  }
}
