package ctldsim.runner.live;

import static java.util.Objects.requireNonNull;

import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.SharedFiles;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.OutputFile;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Pace;
import ctldsim.runner.scenario.play.StepFailure;
import ctldsim.runner.scenario.play.StepRunner;
import ctldsim.runner.scenario.play.StoryLine;
import ctldsim.runner.scenario.read.StepFormat;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.simulation.ClusterSetup;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;

/** One call of ctldsim-step. */
final class StepCall implements Pace {
  private static final String USAGE =
      """
      Usage: ctldsim-step YAML
      Performs one step of a scenario on the live cluster.
      Example:
        ctldsim-step 'await: {job: 1, state: RUNNING}'
      """;

  private final LiveParts parts;
  private final Caller caller;
  private final CallRequest request;
  private volatile boolean cancelled;

  StepCall(LiveParts parts, Caller caller, CallRequest request) {
    this.parts = parts;
    this.caller = caller;
    this.request = request;
  }

  void start() {
    caller.listen(
        signal -> {
          cancelled = true;
          caller.exit(ExitStatus.killedBy(signal));
        });
    Posix.background("step", () -> parts.loop().act(() -> caller.exit(ExitStatus.of(attempt()))));
  }

  private int attempt() {
    List<String> arguments = request.words().subList(1, request.words().size());
    if (arguments.equals(List.of("--help"))) {
      caller.stdout().write(USAGE);
      return 0;
    }
    try {
      perform(read(arguments));
      return 0;
    } catch (StepFailure failure) {
      caller.stderr().line(Diagnostics.text("failed", failure.unplaced()));
      return Outcome.FAILED.exitStatus();
    } catch (InputException | NotModelledException failure) {
      return parts.host().report(caller.stderr(), failure);
    } catch (CancellationException nobodyWaits) {
      return Outcome.FAILED.exitStatus();
    }
  }

  private static ScenarioStep read(List<String> arguments) {
    if (arguments.size() == 1) {
      SourceText source = new SourceText(LiveFolder.STEP_COMMAND, arguments.get(0));
      if (YamlReader.read(source) instanceof YamlNode.Mapping step) {
        return StepFormat.read(step, source);
      }
    }
    throw new InputException(
        null,
        LiveFolder.STEP_COMMAND + " takes one step as one argument",
        "write it like ctldsim-step 'advance: 10m'");
  }

  private void perform(ScenarioStep step) {
    Action action = step.action();
    takeOver();
    if (action instanceof Action.Advance advance) {
      tell(new StoryLine(parts.bounded().elapsed(), StoryLine.Kind.STEP, step.title()));
      advance(advance.seconds());
      return;
    }
    parts.transcript().stepBegins(action, request.environment());
    if (action instanceof Action.Write write) {
      writeRealFile(write);
    } else if (readsConfiguration(action)) {
      parts.host().rereadConfiguration();
    }
    new StepRunner(parts.bounded(), this::tell).perform(step);
    parts.transcript().stepPassed(action);
  }

  private static boolean readsConfiguration(Action action) {
    return action instanceof Action.SwitchController controller
        ? controller.change() != Action.Switch.STOP
        : action instanceof Action.SwitchMachines machines
            && (machines.change() == Action.Switch.START
                || machines.change() == Action.Switch.RESTART);
  }

  private void writeRealFile(Action.Write write) {
    if (!ClusterSetup.isConfiguration(write.name())) {
      String folder = requireNonNull(request.environment().get("PWD"));
      parts.host().files().write(SharedFiles.resolve(folder, write.name()), write.content().text());
      return;
    }
    try {
      parts.conf().write(write.name(), write.content().text());
    } catch (IOException failure) {
      throw new InputException(write.name() + " cannot be written: " + OutputFile.causeOf(failure));
    }
  }

  private void tell(StoryLine line) {
    parts.story().accept(line);
    if (line.kind() == StoryLine.Kind.OUTPUT) {
      caller.stdout().line(line.text());
    }
  }

  private void advance(long seconds) {
    long end = parts.bounded().now() + seconds;
    while (parts.bounded().now() < end) {
      approach(end, /* patient= */ false);
    }
  }

  @Override
  public void approach(long moment) {
    approach(moment, /* patient= */ true);
  }

  private void approach(long moment, boolean patient) {
    parts.loop().approach(moment, request.process(), patient);
    if (cancelled) {
      throw new CancellationException();
    }
    takeOver();
  }

  @Override
  public boolean expectsNews() {
    return parts.loop().holds().tasksRun()
        || parts.loop().holds().anyBut(request.process()::equals);
  }

  /** Makes this the step that the simulation serves, as another may have had a turn. */
  private void takeOver() {
    parts.bounded().follow(this);
    parts.simulation().runCommandsIn(request.environment());
  }
}
