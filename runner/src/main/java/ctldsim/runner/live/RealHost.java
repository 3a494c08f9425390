package ctldsim.runner.live;

import static java.util.Objects.requireNonNull;

import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.LiveHost;
import ctldsim.common.process.Output;
import ctldsim.common.process.ProgramCall;
import ctldsim.common.process.RunningGroup;
import ctldsim.common.process.SharedFiles;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.simulation.Simulation;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** This machine, as the simulation reaches it. */
final class RealHost implements LiveHost {
  private final LiveSettings settings;
  private final Simulation simulation;
  private final PrivateConf conf;
  private final Launches launches;
  private final Transcript transcript;
  private final Complaints complaints;
  private final RealFiles files;

  RealHost(
      LiveSettings settings,
      Simulation simulation,
      PrivateConf conf,
      Launches launches,
      Transcript transcript,
      Complaints complaints) {
    this.settings = settings;
    this.simulation = simulation;
    this.conf = conf;
    this.launches = launches;
    this.transcript = transcript;
    this.complaints = complaints;
    this.files = new RealFiles(complaints::notice);
  }

  @Override
  public SharedFiles files() {
    return files;
  }

  @Override
  public boolean executesJobs() {
    return settings.executes();
  }

  @Override
  public RunningGroup startTask(
      Invocation task, @Nullable String script, Consumer<ExitStatus> onExit) {
    return launches.task(task, script, onExit);
  }

  @Override
  public boolean hasProgram(String key) {
    return settings.programs().containsKey(key);
  }

  /** Slurm only logs the status of most programs, where a test's author would not see it. */
  @Override
  public RunningGroup startProgram(ProgramCall call, Consumer<ExitStatus> onExit) {
    Consumer<ExitStatus> complain =
        status -> {
          if (!status.isSuccess()) {
            complaints.notice(Notice.note(call.key() + " ended with status " + status.shellCode()));
          }
        };
    return launches.program(
        requireNonNull(settings.programs().get(call.key())), call, complain.andThen(onExit));
  }

  @Override
  public void rereadConfiguration() {
    conf.edits(simulation.setup())
        .forEach(
            (name, content) -> {
              simulation.write(name, content);
              transcript.beforeLast(new Action.Write(name, content));
            });
  }

  @Override
  public int reportFailure(Invocation command, RuntimeException failure) {
    return report(command.stderr(), failure);
  }

  int report(Output stderr, RuntimeException failure) {
    if (failure instanceof NotModelledException missing) {
      complaints.missingFeature(missing);
    }
    Outcome outcome = Outcome.of(failure);
    stderr.line(Diagnostics.text(Diagnostics.labelOf(outcome), Problem.of(failure, null)));
    return outcome.exitStatus();
  }
}
