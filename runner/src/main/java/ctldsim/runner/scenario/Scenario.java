package ctldsim.runner.scenario;

import com.google.common.collect.ImmutableList;
import ctldsim.runner.simulation.ClusterSetup;
import ctldsim.runner.simulation.Overrides;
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
    ImmutableList<String> tags,
    Optional<String> recorded,
    Optional<String> knownDifference,
    ClusterSetup cluster,
    ImmutableList<Step> steps) {

  public Scenario with(Overrides overrides) {
    return new Scenario(
        file, name, tags, recorded, knownDifference, cluster.with(overrides), steps);
  }
}
