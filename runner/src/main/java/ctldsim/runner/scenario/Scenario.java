package ctldsim.runner.scenario;

import com.google.common.collect.ImmutableList;
import ctldsim.simulation.ClusterSetup;
import java.util.Optional;

/**
 * One story on one cluster.
 *
 * @param file as the user named it
 * @param recorded the real Slurm that produced the expected output
 * @param knownDifference why the simulator fails it
 */
public record Scenario(
    String file,
    String name,
    String description,
    ImmutableList<String> tags,
    Optional<String> recorded,
    Optional<String> knownDifference,
    ClusterSetup cluster,
    ImmutableList<ScenarioStep> steps) {

  /** The same story on another cluster. */
  public Scenario on(ClusterSetup other) {
    return new Scenario(file, name, description, tags, recorded, knownDifference, other, steps);
  }
}
