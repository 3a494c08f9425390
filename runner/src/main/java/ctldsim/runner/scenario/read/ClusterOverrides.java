package ctldsim.runner.scenario.read;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.runner.scenario.Scenario;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.Overrides;
import java.util.Map;

/** Applies {@code --slurm}, {@code --seed}, {@code --limits} and {@code --set} to a cluster. */
public final class ClusterOverrides {
  private ClusterOverrides() {}

  public static Scenario apply(Scenario scenario, Overrides overrides) {
    return scenario.on(apply(scenario.cluster(), overrides));
  }

  public static ClusterSetup apply(ClusterSetup cluster, Overrides overrides) {
    ImmutableMap<String, String> added = overrides.settings();
    ClusterSetup changed =
        ClusterSetupBuilder.builder(cluster)
            .version(overrides.version().orElse(cluster.version()))
            .seed(overrides.seed().orElse(cluster.seed()))
            .limits(overrides.limits().orElse(cluster.limits()))
            .settings(
                ImmutableMap.<String, String>builder()
                    .putAll(Maps.filterKeys(cluster.settings(), key -> !added.containsKey(key)))
                    .putAll(added)
                    .buildKeepingLast())
            .build();
    for (Map.Entry<String, String> setting : added.entrySet()) {
      if (CloudSettings.covers(setting.getKey())) {
        changed = CloudSettings.apply(changed, setting.getKey(), setting.getValue());
      }
    }
    return changed;
  }
}
