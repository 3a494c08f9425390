package ctldsim.runner.scenario.write;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.runner.scenario.yaml.YamlText;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.Overrides;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes a scenario that needs no other file. */
public final class ScenarioWriter {
  private static final String NODES = "nodes";

  /** The keys that say what the machines and the cloud really are. */
  private final Map<String, Object> world;

  private ScenarioWriter(Map<String, Object> world) {
    this.world = world;
  }

  /** A writer for stories on a slurm.conf, on its folder, or on a scenario's cluster. */
  public static ScenarioWriter forCluster(Path cluster, HostFiles host) {
    if (ScenarioFiles.hasScenarioName(cluster)
        && !Files.isDirectory(cluster)
        && YamlReader.read(new SourceText(cluster.toString(), HostFiles.read(cluster)))
            instanceof YamlNode.Mapping top) {
      return new ScenarioWriter(
          Maps.filterKeys(YamlText.plain(top), List.of(NODES, "cloud")::contains));
    }
    Map<String, Object> nodes = new LinkedHashMap<>();
    for (MachineDescriptions.Described healthy :
        new ClusterReader(host).read(cluster, Overrides.NONE).machines().entries()) {
      nodes.put(HostList.compress(healthy.nodes()), healthyMachine(healthy.description()));
    }
    return new ScenarioWriter(ImmutableMap.of(NODES, nodes));
  }

  private static Map<String, Object> healthyMachine(MachineDescription machine) {
    ConfigText own = machine.gresConf();
    return own != null
        ? ImmutableMap.of("gres.conf", own.text())
        : ImmutableMap.of(
            "gpus", ImmutableMap.of("count", requireNonNull(machine.gpus()).get(0).count()));
  }

  /** A writer whose machines also have {@code key}, with these values by node. */
  public ScenarioWriter withMachineKey(String key, Map<String, ?> values) {
    Map<Object, Object> nodes = new LinkedHashMap<>(asMap(world.get(NODES)));
    values.forEach(
        (node, value) -> {
          // The entry goes last, where it overrides all others.
          Map<Object, Object> keys = new LinkedHashMap<>(asMap(nodes.remove(node)));
          keys.put(key, value);
          nodes.put(node, keys);
        });
    Map<String, Object> changed = new LinkedHashMap<>(world);
    changed.put(NODES, nodes);
    return new ScenarioWriter(changed);
  }

  private static Map<?, ?> asMap(@Nullable Object value) {
    return value instanceof Map<?, ?> map ? map : ImmutableMap.of();
  }

  /**
   * Writes a story.
   *
   * @param cluster as it was read, with any {@link Overrides}
   * @param steps each with the keys that it would have in a file
   */
  public String write(String name, ClusterSetup cluster, List<? extends Map<String, ?>> steps) {
    return write(name, "", cluster, steps);
  }

  /** The same with a description, unless that is empty. */
  public String write(
      String name, String description, ClusterSetup cluster, List<? extends Map<String, ?>> steps) {
    Map<String, Object> top = new LinkedHashMap<>();
    top.put("name", name);
    if (!description.isEmpty()) {
      top.put("description", description);
    }
    top.put("slurm", cluster.version().label());
    if (cluster.seed() != 0) {
      top.put("seed", cluster.seed());
    }
    if (needsLenience(cluster)) {
      top.put("lenient", true);
    }
    top.put("files", files(cluster));
    top.put("set", cluster.settings());
    top.putAll(world);
    top.put("programs", cluster.programs());
    top.values().removeIf(value -> value instanceof Map<?, ?> map && map.isEmpty());
    top.put("steps", steps);
    return YamlText.of(top);
  }

  private static boolean needsLenience(ClusterSetup cluster) {
    try {
      return !ClusterSetupBuilder.builder(cluster)
          .lenient(false)
          .build()
          .readConfig()
          .notices()
          .equals(cluster.readConfig().notices());
    } catch (InputException outdated) {
      return true;
    }
  }

  /** The files that reading the configuration opens, and those of the working folder. */
  private static Map<String, String> files(ClusterSetup cluster) {
    Map<String, String> texts = new LinkedHashMap<>();
    ConfigFiles noted =
        name -> {
          Optional<ConfigText> found = cluster.files().read(name);
          found.ifPresent(file -> texts.put(name, file.text()));
          return found;
        };
    ClusterSetupBuilder.builder(cluster).files(noted).build().readConfig();
    texts.putAll(cluster.workFiles());
    return texts;
  }
}
