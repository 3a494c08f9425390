package ctldsim.runner.scenario.play;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.Durations;
import ctldsim.common.process.User;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.SetupSteps;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.invariant.Violation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One playing of a scenario, from its first step to its verdict. */
public final class ScenarioRun {
  private final Scenario scenario;
  private final StoryLimits.Ceilings ceilings;
  private final Set<Notice> notices = new LinkedHashSet<>();
  private final List<StoryLine> story = new ArrayList<>();
  private final Map<Integer, CommandResult> corrections = new TreeMap<>();
  private Consumer<BoundedSimulation> preparation = bounded -> {};
  private Consumer<StoryLine> narrator = line -> {};
  private Consumer<String> progress = text -> {};
  private int stepIndex;
  private boolean correcting;
  private SourceLocation place;

  public ScenarioRun(Scenario scenario) {
    this(scenario, StoryLimits.Ceilings.USUAL);
  }

  ScenarioRun(Scenario scenario, StoryLimits.Ceilings ceilings) {
    this.ceilings = ceilings;
    this.scenario = scenario;
    this.place = SourceLocation.of(scenario.file());
  }

  public Scenario scenario() {
    return scenario;
  }

  /** Has {@code action} see the simulation before anything happens, to subscribe to its journal. */
  @CanIgnoreReturnValue
  public ScenarioRun preparing(Consumer<BoundedSimulation> action) {
    preparation = preparation.andThen(action);
    return this;
  }

  /** Puts the steps and the controller's log into the verdict. */
  @CanIgnoreReturnValue
  public ScenarioRun tellingStory() {
    return narrating(story::add)
        .preparing(
            bounded ->
                bounded
                    .simulation()
                    .journal()
                    .subscribe(entry -> story.addAll(StoryLine.ofLog(bounded.start(), entry))));
  }

  /** Has {@code listener} hear of each step, and of what its command writes. */
  @CanIgnoreReturnValue
  public ScenarioRun narrating(Consumer<StoryLine> listener) {
    narrator = narrator.andThen(listener);
    return this;
  }

  /** Tells {@code listener} how far the story has come, many times a second. */
  @CanIgnoreReturnValue
  public ScenarioRun showingProgress(Consumer<String> listener) {
    progress = listener;
    return this;
  }

  /** Plays on past unexpected output, and gives what those commands gave, by the step's index. */
  public Map<Integer, CommandResult> findCorrections() {
    correcting = true;
    play();
    return corrections;
  }

  /** Never throws: whatever goes wrong is in the verdict. */
  @CanIgnoreReturnValue
  public Verdict play() {
    try {
      Optional<Problem> problem = firstFailure();
      return verdict(problem.isEmpty() ? Outcome.PASSED : Outcome.FAILED, problem);
    } catch (Violation violation) {
      return verdict(Outcome.CRASHED, Optional.of(reproducible(violation)));
    } catch (OutOfMemoryError full) {
      // One large allocation can come between two looks at the heap.
      story.clear();
      return verdict(
          Outcome.INVALID, Optional.of(Problem.of(HeapGuard.refusal("the story"), place)));
    } catch (RuntimeException | StackOverflowError | AssertionError failure) {
      return verdict(Outcome.of(failure), Optional.of(Problem.of(failure, place)));
    }
  }

  private Problem reproducible(Violation violation) {
    ClusterSetup cluster = scenario.cluster();
    List<String> words =
        Lists.newArrayList(
            "ctldsim",
            "run",
            "-v",
            "--slurm",
            cluster.version().label(),
            "--seed=" + cluster.seed());
    cluster.settings().forEach((key, value) -> words.addAll(List.of("--set", key + "=" + value)));
    words.add(scenario.file());
    CommandLine command =
        new CommandLine(ImmutableList.copyOf(words), User.ROOT.name(), OptionalLong.empty());
    Problem bug = Problem.of(violation, place);
    List<String> details = Lists.newArrayList("to reproduce it: " + command.text());
    details.addAll(bug.details());
    return Problem.at(place, bug.summary(), details);
  }

  private Optional<Problem> firstFailure() {
    BoundedSimulation bounded =
        new BoundedSimulation(new Simulation(scenario.cluster(), notices::add), ceilings);
    bounded.whileBusy(() -> progress.accept(positionAt(bounded.now())));
    List<ScenarioStep> setup = SetupSteps.of(scenario.cluster()).steps();
    if (Stream.concat(setup.stream(), scenario.steps().stream())
        .noneMatch(step -> step.action() instanceof Action.Write)) {
      scenario.cluster().checkMachinesAgainst(bounded.simulation().config());
    }
    preparation.accept(bounded);
    bounded.beginBeforeSetup();
    StepRunner runner = new StepRunner(bounded, narrator);
    for (ScenarioStep step : setup) {
      place = step.location();
      try {
        runner.perform(step);
      } catch (StepFailure failure) {
        return Optional.of(failure.of(step));
      }
    }
    for (stepIndex = 0; stepIndex < scenario.steps().size(); stepIndex++) {
      ScenarioStep step = scenario.steps().get(stepIndex);
      place = step.location();
      try {
        runner.perform(step);
      } catch (StepFailure failure) {
        if (!correcting || failure.result().isEmpty()) {
          return Optional.of(failure.of(step));
        }
        corrections.put(stepIndex, failure.result().get());
      }
    }
    bounded.end();
    return Optional.empty();
  }

  private String positionAt(long now) {
    return "step "
        + (stepIndex + 1)
        + " of "
        + scenario.steps().size()
        + ", at "
        + Durations.clock(scenario.cluster().start(), now);
  }

  private Verdict verdict(Outcome outcome, Optional<Problem> problem) {
    Outcome judged = outcome;
    Optional<Problem> shown = problem;
    if (scenario.knownDifference().isPresent()) {
      String difference = scenario.knownDifference().get().strip();
      SourceLocation file = SourceLocation.of(scenario.file());
      if (outcome == Outcome.PASSED) {
        judged = Outcome.FAILED;
        shown =
            Optional.of(
                Problem.at(
                    file, "it passes now, so remove its known_difference", List.of(difference)));
      } else if (outcome == Outcome.FAILED || outcome == Outcome.UNSUPPORTED) {
        judged = Outcome.SKIPPED;
        shown = Optional.of(Problem.at(place, difference, List.of()));
      }
    }
    return new Verdict(
        scenario.file(), scenario.name(), judged, shown, List.copyOf(notices), story);
  }
}
