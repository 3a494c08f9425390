package ctldsim.runner.scenario.read;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.conf.NodeCount;
import ctldsim.nodesim.cloud.CloudBuilder;
import ctldsim.nodesim.cloud.Pool;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.nodesim.machine.MachineDescriptions.Described;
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
    if (!added.isEmpty()) {
      for (NodeCount count : NodeCount.among(added)) {
        changed = withMachinesFor(count, changed);
      }
    }
    for (Map.Entry<String, String> setting : added.entrySet()) {
      if (CloudSettings.covers(setting.getKey())) {
        changed = CloudSettings.apply(changed, setting.getKey(), setting.getValue());
      }
    }
    return changed;
  }

  /** A node that is added has the machine, and is in the pool, of the one that it follows. */
  private static ClusterSetup withMachinesFor(NodeCount count, ClusterSetup cluster) {
    ImmutableList<Described> machines =
        cluster.machines().entries().stream()
            .map(
                old -> new Described(count.applyTo(old.nodes()), old.description(), old.location()))
            .collect(toImmutableList());
    ImmutableList<Pool> pools =
        cluster.cloud().allPools().stream()
            .map(
                old ->
                    new Pool(
                        old.name(), count.applyTo(old.nodes()), old.capacity(), old.location()))
            .collect(toImmutableList());
    return ClusterSetupBuilder.builder(cluster)
        .machines(new MachineDescriptions(machines))
        .cloud(
            pools.isEmpty()
                ? cluster.cloud()
                : CloudBuilder.builder(cluster.cloud()).pools(pools).build())
        .build();
  }
}
