package ctldsim.runner.api;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.error.Notice;
import ctldsim.common.process.User;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StepFailure;
import ctldsim.runner.scenario.play.StepRunner;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.StepFormat;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.CommandResult;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A cluster to drive command by command, from one thread at a time. It holds no resources.
 *
 * <p>Wrong input is an {@link IllegalArgumentException}, what is not modelled an {@link
 * UnsupportedOperationException}, and an expectation that fails an {@link AssertionError}.
 */
public final class SimulatedCluster {
  private final Set<Notice> notices = new LinkedHashSet<>();
  private final BoundedSimulation bounded;
  private final StepRunner runner;

  private SimulatedCluster(ClusterSetup setup) {
    bounded = new BoundedSimulation(setup, notices::add);
    runner = new StepRunner(bounded, line -> {});
    bounded.begin();
  }

  /** Starts the cluster of a slurm.conf, of its folder, or of a scenario, without its steps. */
  public static SimulatedCluster start(Path cluster) {
    return start(cluster, Settings.DEFAULT);
  }

  /** The same under {@code settings}. */
  public static SimulatedCluster start(Path cluster, Settings settings) {
    return Failures.translating(
        () ->
            new SimulatedCluster(
                new ClusterReader(settings.hostFiles).read(cluster, settings.overrides)));
  }

  /** Runs a command as root. Time passes only while it blocks, as srun does. */
  @CanIgnoreReturnValue
  public CommandOutput run(String commandLine) {
    return runAs(User.ROOT.name(), commandLine);
  }

  /** Runs a command as any user. */
  @CanIgnoreReturnValue
  public CommandOutput runAs(String user, String commandLine) {
    try {
      CommandResult result =
          Failures.translating(() -> bounded.run(CommandLine.of(commandLine, user)));
      return new CommandOutput(result.exit(), result.stdout(), result.stderr());
    } catch (StepFailure endless) {
      throw new AssertionError(commandLine + ": " + endless.getMessage(), endless);
    }
  }

  /** Lets time pass, in whole seconds. */
  public void advance(Duration time) {
    step("advance: " + time.toSeconds());
  }

  /** Performs one step as a scenario writes it, such as {@code await: {job: 1, state: RUNNING}}. */
  public void step(String yaml) {
    SourceText source = new SourceText("step", yaml);
    ScenarioStep step =
        Failures.translating(() -> StepFormat.read(YamlReader.read(source), source));
    try {
      Failures.translating(
          () -> {
            runner.perform(step);
            return step;
          });
    } catch (StepFailure failure) {
      throw new AssertionError(Diagnostics.text("failed", failure.of(step)), failure);
    }
  }

  /** The simulated time, which begins at 2026-01-01T00:00:00Z. */
  public Instant now() {
    return Instant.ofEpochSecond(bounded.now());
  }

  /** The controller's log so far, without times. */
  public List<String> log() {
    return List.copyOf(bounded.eventLog().log(Optional.empty()));
  }

  /** The warnings and notes so far, such as of a key of slurm.conf that is not modelled. */
  public List<String> notices() {
    return notices.stream().map(Notice::text).toList();
  }
}
