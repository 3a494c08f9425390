package ctldsim.runner.scenario.play;

import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.StoryLine.Kind;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Performs steps on a {@link BoundedSimulation}, one at a time. */
public final class StepRunner implements Action.Performer {
  private final BoundedSimulation bounded;
  private final Simulation simulation;
  private final Conditions conditions;
  private final Consumer<StoryLine> story;
  private String title = "";

  /** The {@code story} hears of each step, and of what its command writes. */
  public StepRunner(BoundedSimulation bounded, Consumer<StoryLine> story) {
    this.bounded = bounded;
    this.simulation = bounded.simulation();
    this.conditions = new Conditions(bounded);
    this.story = story;
  }

  /** Performs a step, and lets everything happen that is due at the instant at which it ends. */
  public void perform(ScenarioStep step) throws StepFailure {
    title = step.title();
    bounded.stepBegins();
    step.action().performBy(this);
    bounded.settle();
  }

  @Override
  public void run(Action.Run action) {
    CommandLine command = action.command();
    String prompt = command.user().equals(User.ROOT.name()) ? "$ " : command.user() + "$ ";
    tell(Kind.COMMAND, prompt + command.text() + (action.background() ? " &" : ""));
    if (action.background()) {
      simulation.start(command);
      return;
    }
    Condition.OfCommand condition = new Condition.OfCommand(command, action.result());
    Observation seen = conditions.command(condition);
    tellOutput(seen);
    require(condition, seen, "the command's result is not as expected");
  }

  @Override
  public void expect(Action.Expect action) {
    Observation seen = action.condition().testBy(conditions);
    require(action.condition(), seen, "the condition does not hold");
    tell(Kind.STEP, title);
    tellOutput(seen);
  }

  private void require(Condition condition, Observation seen, String complaint) {
    if (seen.holds()) {
      return;
    }
    CommandResult correction =
        condition instanceof Condition.OfCommand command
                && seen.value() instanceof CommandResult result
                && command.result().hasFragmentsIn(result)
            ? result
            : null;
    List<String> details = new ArrayList<>(seen.differences().get());
    if (seen.value() instanceof CommandResult result) {
      AccountHint.about(result, simulation).ifPresent(hint -> details.add("hint: " + hint));
    }
    throw failure(complaint, details, condition, correction);
  }

  @Override
  public void await(Action.Await action) {
    Condition condition = action.condition();
    long began = bounded.now();
    AwaitLoop waiting = new AwaitLoop(bounded, conditions, condition);
    if (!waiting.runUntil(began + action.within())) {
      List<String> details = new ArrayList<>();
      details.add(
          "the last value, unchanged since " + bounded.clockAt(waiting.unchangedSince()) + ":");
      details.addAll(waiting.lastSeen().differences().get());
      String complaint = "the condition has not held within " + Durations.format(action.within());
      throw failure(complaint, details, condition, null);
    }
    if (bounded.now() - began < action.after()) {
      String complaint =
          "the condition holds after "
              + Durations.format(bounded.now() - began)
              + ", which is sooner than "
              + Durations.format(action.after());
      throw failure(complaint, List.of(), condition, null);
    }
    tell(Kind.STEP, title);
    tellOutput(waiting.lastSeen());
  }

  @Override
  public void advance(Action.Advance action) {
    tell(Kind.STEP, title);
    bounded.passUntil(bounded.now() + action.seconds());
  }

  @Override
  public void switchController(Action.SwitchController action) {
    tell(Kind.STEP, title + (action.clean() ? ", without its saved state" : ""));
    if (action.change() != Action.Switch.START) {
      simulation.stopController();
    } else if (simulation.slurmctld().isPresent()) {
      throw new InputException(null, "the controller is already up", "use restart: controller");
    }
    if (action.change() != Action.Switch.STOP) {
      simulation.startController(action.clean());
    }
  }

  @Override
  public void switchMachines(Action.SwitchMachines action) {
    List<String> nodes = knownNodes(action.hostList());
    tell(Kind.STEP, title);
    switch (action.change()) {
      case STOP -> simulation.machines().stop(nodes);
      case START -> simulation.machines().start(nodes);
      case RESTART -> simulation.machines().restartSlurmd(nodes);
      case HANG -> simulation.machines().hang(nodes);
      case CONTINUE -> simulation.machines().goOn(nodes);
    }
  }

  private List<String> knownNodes(String hostList) {
    List<String> nodes = HostList.expand(hostList);
    nodes.forEach(bounded::knownNode);
    return nodes;
  }

  @Override
  public void delay(Action.Delay action) {
    tell(Kind.STEP, title);
    simulation.interference().delay(knownNodes(action.hostList()), action.seconds());
  }

  @Override
  public void repeat(Action.Repeat action) {
    tell(Kind.STEP, title);
    simulation.interference().repeat(knownNodes(action.hostList()), action.seconds(), action.lag());
  }

  @Override
  public void write(Action.Write action) {
    tell(Kind.STEP, title);
    simulation.write(action.name(), action.content());
  }

  @Override
  public void say(Action.Say action) {
    action.text().lines().forEach(line -> tell(Kind.NARRATION, line));
  }

  private StepFailure failure(
      String complaint,
      List<String> differences,
      Condition condition,
      @Nullable CommandResult correction) {
    List<String> details = new ArrayList<>(differences);
    details.addAll(RelevantEvents.of(condition).lastEventsIn(bounded));
    return new StepFailure(
        "at " + bounded.clockAt(bounded.now()) + " " + complaint, details, correction);
  }

  private void tellOutput(Observation seen) {
    if (seen.value() instanceof CommandResult result) {
      result.stderr().lines().forEach(line -> tell(Kind.OUTPUT, line));
      result.stdout().lines().forEach(line -> tell(Kind.OUTPUT, line));
    }
  }

  private void tell(Kind kind, String text) {
    story.accept(new StoryLine(bounded.elapsed(), kind, text));
  }
}
