package ctldsim.runner.scenario.play;

import com.google.common.collect.Lists;
import ctldsim.commands.sacctmgr.QosOverride;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.process.User;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.SetupSteps;
import ctldsim.simulation.Simulation;
import java.util.List;

/** Plays a scenario's {@code setup} for a tool that takes the file as its cluster. */
public final class SetupPlay {
  private SetupPlay() {}

  /**
   * Begins a simulation that its driver runs without a story's limits and invariants, which hold
   * only during the setup.
   *
   * @param justBegun runs before the first event
   */
  public static void begin(Simulation simulation, Runnable justBegun) {
    List<ScenarioStep> steps = SetupSteps.of(simulation.setup()).steps();
    if (steps.isEmpty()) {
      simulation.begin();
      justBegun.run();
      finish(simulation);
      return;
    }
    simulation.withPassingWatchers(
        () -> {
          BoundedSimulation bounded = new BoundedSimulation(simulation);
          simulation.begin();
          justBegun.run();
          bounded.settle();
          on(bounded);
        });
    if (simulation.slurmctld().isEmpty()) {
      throw new InputException(
          steps.get(steps.size() - 1).location(), "setup leaves the controller stopped");
    }
  }

  /** The nodes that a {@code simulation} will have once it has begun, dynamic ones included. */
  public static List<NodeConf> nodesAtStartOf(Simulation simulation) {
    SlurmConf conf = simulation.config().slurm();
    if (!conf.allowsDynamicNodes() || SetupSteps.of(simulation.setup()).steps().isEmpty()) {
      return conf.nodes();
    }
    Simulation trial = new Simulation(simulation.setup(), notice -> {});
    begin(trial, () -> {});
    return Lists.transform(
        trial.slurmctld().orElseThrow().handle(User.ROOT, ListNodes.all()), NodeView::conf);
  }

  /** A step that fails is an {@link InputException}, since the tool has no cluster to work on. */
  static void on(BoundedSimulation bounded) {
    StepRunner runner = new StepRunner(bounded, line -> {});
    for (ScenarioStep step : SetupSteps.of(bounded.simulation().setup()).steps()) {
      try {
        runner.perform(step);
      } catch (StepFailure failure) {
        Problem problem = failure.of(step);
        throw new InputException(
            step.location(),
            String.join(
                "\n  ",
                Lists.asList(
                    "setup fails: " + problem.summary(),
                    problem.details().toArray(String[]::new))));
      } catch (InputException problem) {
        throw problem.at(step.location());
      }
    }
    finish(bounded.simulation());
  }

  /** An override of a QOS comes after the setup, which may have set the same key. */
  private static void finish(Simulation simulation) {
    simulation
        .setup()
        .settings()
        .forEach(
            (key, value) -> {
              if (QosOverride.covers(key)) {
                QosOverride.of(key, value)
                    .applyTo(
                        simulation.slurmdbd(), simulation.config().slurm(), simulation::notice);
              }
            });
    noteUnplayed(simulation);
  }

  private static void noteUnplayed(Simulation simulation) {
    SetupSteps.of(simulation.setup())
        .unplayed()
        .ifPresent(
            step ->
                simulation.notice(
                    new Notice(
                        Notice.Level.NOTE,
                        step,
                        "the scenario's steps are not played here, and this one would have changed the cluster: move it under setup")));
  }
}
