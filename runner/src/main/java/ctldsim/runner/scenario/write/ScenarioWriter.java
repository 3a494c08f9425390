package ctldsim.runner.scenario.write;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.NotedFiles;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.process.ScriptAnswers;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.SetupSteps;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.yaml.YamlText;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.Overrides;
import ctldsim.simulation.StateFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the scenarios that the shell saves, explore finds and check proves with. */
public final class ScenarioWriter {
  /** What a scenario says of itself. An empty description is left out. */
  public record Heading(String name, String description, List<String> tags) {}

  private static final String NODES = "nodes";

  /** The keys that say what the machines and the cloud really are. */
  private final Map<String, Object> world;

  private ScenarioWriter(Map<String, Object> world) {
    this.world = world;
  }

  /** A writer for stories on a slurm.conf, on its folder, or on a scenario's cluster. */
  public static ScenarioWriter forCluster(Path cluster, HostFiles host) {
    if (!ScenarioFiles.hasScenarioName(cluster) || Files.isDirectory(cluster)) {
      return forBareConf(new ClusterReader(host).read(cluster, Overrides.NONE));
    }
    Map<String, Object> world = new LinkedHashMap<>();
    for (ScenarioReader.Link link : new ScenarioReader(host).chainTo(cluster)) {
      Map<String, Object> top = YamlText.plain(link.fields().mapping());
      world.put(NODES, followedBy(asMap(world.get(NODES)), asMap(top.get(NODES))));
      world.putAll(Maps.filterKeys(top, "cloud"::equals));
    }
    return new ScenarioWriter(world);
  }

  /** Each later entry goes last, where it overrides all others. */
  private static Map<Object, Object> followedBy(Map<?, ?> earlier, Map<?, ?> later) {
    Map<Object, Object> nodes = new LinkedHashMap<>(earlier);
    later.forEach(
        (hostList, added) -> {
          Map<Object, Object> keys = new LinkedHashMap<>(asMap(nodes.remove(hostList)));
          keys.putAll(asMap(added));
          nodes.put(hostList, keys);
        });
    return nodes;
  }

  /** A writer for stories on a cluster that was read from a slurm.conf, with healthy machines. */
  public static ScenarioWriter forBareConf(ClusterSetup cluster) {
    Map<String, Object> nodes = new LinkedHashMap<>();
    for (MachineDescriptions.Described healthy : cluster.machines().entries()) {
      nodes.put(HostList.compress(healthy.nodes()), healthyMachine(healthy.description()));
    }
    return new ScenarioWriter(ImmutableMap.of(NODES, nodes));
  }

  private static Map<String, Object> healthyMachine(MachineDescription machine) {
    Map<String, Object> keys = new LinkedHashMap<>();
    Optional.ofNullable(machine.gresConf()).ifPresent(own -> keys.put("gres.conf", own.text()));
    Optional.ofNullable(machine.gpus())
        .ifPresent(gpus -> keys.put("gpus", ImmutableMap.of("count", gpus.get(0).count())));
    return keys;
  }

  /** A writer whose machines also have {@code key}, with these values by node. */
  public ScenarioWriter withMachineKey(String key, Map<String, ?> values) {
    return withNodes(
        followedBy(
            asMap(world.get(NODES)),
            Maps.transformValues(values, value -> ImmutableMap.of(key, value))));
  }

  private static Map<?, ?> asMap(@Nullable Object value) {
    return value instanceof Map<?, ?> map ? map : ImmutableMap.of();
  }

  /** A writer in which {@code nodes} lose the keys that made their machines healthy. */
  public ScenarioWriter withoutMachineKeys(Set<String> nodes) {
    Map<Object, Object> kept = new LinkedHashMap<>();
    asMap(world.get(NODES))
        .forEach(
            (hostList, keys) -> {
              List<String> others = new ArrayList<>(HostList.expand(hostList.toString()));
              others.removeAll(nodes);
              if (!others.isEmpty()) {
                kept.put(HostList.compress(others), keys);
              }
            });
    return withNodes(kept);
  }

  private ScenarioWriter withNodes(Map<?, ?> nodes) {
    Map<String, Object> changed = new LinkedHashMap<>(world);
    changed.put(NODES, nodes);
    return new ScenarioWriter(changed);
  }

  /**
   * Writes a scenario that needs no other file.
   *
   * @param cluster as it was read, with any {@link Overrides}
   */
  public String write(Heading heading, ClusterSetup cluster, List<Action> steps) {
    Map<String, Object> top = begin(heading, cluster);
    if (needsLenience(cluster)) {
      top.put("lenient", true);
    }
    top.put("files", files(cluster));
    return finish(top, cluster, steps);
  }

  /**
   * Writes a scenario that reads the cluster's files from the path {@code conf}, but for the files
   * of state/ that it has emptied.
   */
  public String writeOnConf(
      Heading heading, String conf, ClusterSetup cluster, List<Action> steps) {
    Map<String, Object> top = begin(heading, cluster);
    top.put("conf", conf);
    Map<String, String> emptied = new LinkedHashMap<>();
    for (StateFile file : StateFile.values()) {
      cluster
          .state(file)
          .filter(found -> found.text().isEmpty())
          .ifPresent(found -> emptied.put(file.path(), ""));
    }
    top.put("files", emptied);
    return finish(top, cluster, steps);
  }

  private static Map<String, Object> begin(Heading heading, ClusterSetup cluster) {
    Map<String, Object> top = new LinkedHashMap<>();
    top.put("name", heading.name());
    if (!heading.description().isEmpty()) {
      top.put("description", heading.description());
    }
    if (!heading.tags().isEmpty()) {
      top.put("tags", heading.tags());
    }
    top.put("slurm", cluster.version().label());
    if (cluster.seed() != 0) {
      top.put("seed", cluster.seed());
    }
    if (!cluster.start().equals(ClockStart.DEFAULT)) {
      top.put("start", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(cluster.start().dateTime()));
    }
    return top;
  }

  private String finish(Map<String, Object> top, ClusterSetup cluster, List<Action> steps) {
    top.put("set", cluster.settings());
    top.putAll(world);
    top.put("programs", cluster.programs());
    top.put("lua", keysOf(cluster.scriptAnswers()));
    top.put("groups", Maps.transformValues(cluster.groups().asMap(), List::copyOf));
    top.put("spank_options", cluster.spankOptions().asList());
    top.put(
        "setup",
        Lists.transform(SetupSteps.of(cluster).steps(), step -> StepWriter.keysOf(step.action())));
    top.values().removeIf(ScenarioWriter::isEmpty);
    top.put("steps", Lists.transform(steps, StepWriter::keysOf));
    return YamlText.of(top);
  }

  private static Map<String, Object> keysOf(ScriptAnswers answers) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put(
        "commands",
        Maps.transformValues(
            answers.commands(),
            answer -> ImmutableMap.of("stdout", answer.stdout(), "exit", answer.exit())));
    keys.put("missing_files", answers.missingFiles());
    keys.put("discarded_files", answers.discardedFiles());
    keys.values().removeIf(ScenarioWriter::isEmpty);
    return keys;
  }

  private static boolean isEmpty(Object value) {
    return value.equals(ImmutableMap.of()) || value.equals(List.of());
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

  /** The files that reading the configuration opens, and those of state/ and the working folder. */
  private static Map<String, String> files(ClusterSetup cluster) {
    NotedFiles files = new NotedFiles(cluster.files());
    ClusterSetupBuilder.builder(cluster).files(files).build().readConfig();
    Map<String, String> texts =
        new LinkedHashMap<>(Maps.transformValues(files.noted(), ConfigText::text));
    for (StateFile file : StateFile.values()) {
      cluster.state(file).ifPresent(found -> texts.put(file.path(), found.text()));
    }
    texts.putAll(cluster.workFiles());
    return texts;
  }
}
