package ctldsim.runner.diff;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.ClockStart;
import ctldsim.protocol.Logged;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.StepFailure;
import ctldsim.runner.scenario.play.StepRunner;
import ctldsim.runner.scenario.play.StoryLine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One of the two runs of a scenario. It goes on past an expectation that fails. */
public final class Variant {
  /** A step whose expectation did not hold at {@code time}. */
  public record FailedStep(long time, ScenarioStep step, Problem problem) {}

  private final String label;
  private final Scenario scenario;
  private final Set<Notice> notices = new LinkedHashSet<>();
  private final List<FailedStep> failedSteps = new ArrayList<>();
  private Consumer<BoundedSimulation> preparation = unused -> {};
  private Consumer<StoryLine> storyListener = line -> {};
  private @Nullable BoundedSimulation bounded;
  private @Nullable InputException stop;

  /** The {@code label} tells it from the other, as "26.05" or "as written" does. */
  public Variant(String label, Scenario scenario) {
    this.label = label;
    this.scenario = scenario;
  }

  /** Has {@code action} see the simulation before anything happens, and {@code story} each step. */
  public void watch(Consumer<BoundedSimulation> action, Consumer<StoryLine> story) {
    preparation = preparation.andThen(action);
    storyListener = storyListener.andThen(story);
  }

  void play() {
    SourceLocation place = SourceLocation.of(scenario.file());
    try {
      BoundedSimulation built = new BoundedSimulation(scenario.cluster(), notices::add);
      preparation.accept(built);
      built.begin();
      bounded = built;
      StepRunner runner = new StepRunner(built, storyListener);
      for (ScenarioStep step : scenario.steps()) {
        place = step.location();
        try {
          runner.perform(step);
        } catch (StepFailure failure) {
          failedSteps.add(new FailedStep(built.now(), step, failure.of(step)));
        }
      }
    } catch (InputException problem) {
      stop = problem.at(place);
    }
  }

  public ClockStart start() {
    return scenario.cluster().start();
  }

  long now() {
    return bounded == null ? start().moment() : bounded.now();
  }

  void passUntil(long time) {
    if (bounded != null && stop == null) {
      bounded.passUntil(time);
    }
  }

  /** What has happened, without the lines that only go into a log. */
  List<Entry> events() {
    return bounded == null
        ? List.of()
        : bounded.eventLog().entries().stream()
            .filter(entry -> !(entry.event() instanceof Logged))
            .toList();
  }

  public String label() {
    return label;
  }

  public Scenario scenario() {
    return scenario;
  }

  /** Empty if its controller could not start. */
  public Optional<BoundedSimulation> bounded() {
    return Optional.ofNullable(bounded);
  }

  public List<FailedStep> failedSteps() {
    return List.copyOf(failedSteps);
  }

  public List<Notice> notices() {
    return List.copyOf(notices);
  }

  /** What cut it short, such as a key of slurm.conf that its version does not have. */
  public Optional<InputException> stop() {
    return Optional.ofNullable(stop);
  }
}
