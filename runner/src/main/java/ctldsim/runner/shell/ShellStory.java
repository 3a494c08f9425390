package ctldsim.runner.shell;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.common.error.Notice;
import ctldsim.common.journal.Entry;
import ctldsim.common.journal.Event;
import ctldsim.nodesim.event.MachineOccupied;
import ctldsim.nodesim.event.SlurmdStarted;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.protocol.job.ReasonChanged;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StepRunner;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.runner.scenario.write.StepWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.StartedCommand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A cluster and the steps played on it. The same steps always lead to the same state. */
final class ShellStory {
  private static final long LONGEST_SEARCH = 366L * 86_400;

  /**
   * A step with what came of it.
   *
   * @param changed false if it only looked, as squeue does
   */
  record Played(ShellStep step, Optional<CommandResult> result, long seconds, boolean changed) {}

  private final ClusterSetup setup;
  private final BoundedSimulation bounded;
  private final StepRunner runner;
  private final List<Played> played = new ArrayList<>();
  private final List<StartedCommand> background = new ArrayList<>();

  ShellStory(ClusterSetup setup, List<ShellStep> steps, Consumer<Notice> notices) {
    this.setup = setup;
    this.bounded = new BoundedSimulation(setup, notices);
    this.runner = new StepRunner(bounded, line -> {});
    bounded.begin();
    steps.forEach(this::play);
  }

  /** Plays a step. If it throws, time may have passed that no step accounts for. */
  Played play(ShellStep step) {
    Action action = step.action();
    long began = now();
    int events = events().size();
    Optional<CommandResult> result = Optional.empty();
    boolean acts = !(action instanceof Action.Expect);
    if (action instanceof Action.Run run && run.background()) {
      background.add(bounded.simulation().start(run.command()));
      bounded.passUntil(began);
    } else if (action instanceof Action.Run run) {
      result = Optional.of(bounded.run(run.command()));
      acts = false;
    } else {
      runner.perform(step.step());
    }
    Played outcome =
        new Played(step, result, now() - began, acts || now() > began || events().size() > events);
    played.add(outcome);
    return outcome;
  }

  /**
   * Lets time pass to the next second in which something happens, and says whether there is one.
   */
  boolean playNext(String typed) {
    long began = now();
    int seen = events().size();
    while (bounded.simulation().loop().nextTime() <= began + LONGEST_SEARCH) {
      bounded.passUntil(bounded.simulation().loop().nextTime());
      if (!news(seen).isEmpty()) {
        played.add(
            new Played(
                ShellStep.of(typed, new Action.Advance(now() - began)),
                Optional.empty(),
                now() - began,
                true));
        return true;
      }
      seen = events().size();
    }
    return false;
  }

  /** The events from the place {@code from} on that are worth telling. */
  List<Entry> news(int from) {
    return events().subList(from, events().size()).stream()
        .filter(entry -> isNews(entry.event()))
        .toList();
  }

  private static boolean isNews(Event event) {
    return !(event instanceof PriorityChanged
        || event instanceof MachineOccupied
        || (event instanceof ReasonChanged reason
            && reason.obstacle().reason().equals(PendingReason.NONE))
        || event instanceof SlurmdStarted
        || (event instanceof JobChanged change && change.cause() == JobCause.ELIGIBLE));
  }

  List<ShellStep> steps() {
    return played.stream().map(Played::step).toList();
  }

  /** The same commands at the same times, with no expectation, so that they fit any cluster. */
  List<ShellStep> timedSteps() {
    return played.stream()
        .filter(each -> !(each.step().action() instanceof Action.Expect))
        .map(
            each ->
                each.step().action() instanceof Action.Await
                    ? ShellStep.of(each.step().typed(), new Action.Advance(each.seconds()))
                    : each.step())
        .toList();
  }

  /** The story as a scenario, in which each command expects what it gave. */
  String text(ScenarioWriter writer) {
    return writer.write(
        new ScenarioWriter.Heading("A session in the shell", "", List.of()),
        ClusterSetupBuilder.builder(setup).workFiles(filesInReach()).build(),
        Lists.transform(played, ShellStory::written));
  }

  /** The files that steps or scripts name. No others are saved: a site's folder holds keys too. */
  private ImmutableMap<String, String> filesInReach() {
    Set<String> named = new HashSet<>();
    Deque<String> unsearched = new ArrayDeque<>(setup.programs().values());
    played.forEach(each -> unsearched.add(StepWriter.keysOf(each.step().action()).toString()));
    while (!unsearched.isEmpty()) {
      String text = unsearched.pop();
      for (Map.Entry<String, String> file : setup.workFiles().entrySet()) {
        if (text.contains(file.getKey()) && named.add(file.getKey())) {
          unsearched.push(file.getValue());
        }
      }
    }
    return ImmutableMap.copyOf(Maps.filterKeys(setup.workFiles(), named::contains));
  }

  private static Action written(Played played) {
    if (!(played.step().action() instanceof Action.Run run) || played.result().isEmpty()) {
      return played.step().action();
    }
    CommandResult result = played.result().get();
    return new Action.Run(
        run.command(),
        ExpectedResult.of(result.exit(), result.stdout(), Strings.emptyToNull(result.stderr())),
        /* background= */ false);
  }

  ClusterSetup setup() {
    return setup;
  }

  Simulation simulation() {
    return bounded.simulation();
  }

  List<Entry> events() {
    return bounded.eventLog().entries();
  }

  /** What each command in the background has written so far. */
  List<CommandResult> backgroundOutput() {
    return background.stream().map(StartedCommand::result).toList();
  }

  String clock() {
    return bounded.clockAt(now());
  }

  long now() {
    return bounded.now();
  }
}
