package ctldsim.runner.scenario;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.SourceLocation;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Preparation;
import java.util.Optional;

/**
 * The {@code setup} of a scenario, after that of the scenario that its {@code cluster} names.
 *
 * @param unplayed where the file serves only as a cluster, the first of its {@code steps} that
 *     would have changed it
 */
public record SetupSteps(ImmutableList<ScenarioStep> steps, Optional<SourceLocation> unplayed)
    implements Preparation {
  private static final SetupSteps EMPTY = new SetupSteps(ImmutableList.of(), Optional.empty());

  public static SetupSteps of(ClusterSetup cluster) {
    return cluster.preparation() instanceof SetupSteps own ? own : EMPTY;
  }
}
