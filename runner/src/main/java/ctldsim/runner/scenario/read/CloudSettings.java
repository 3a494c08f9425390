package ctldsim.runner.scenario.read;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.hostlist.HostList;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.cloud.CloudBuilder;
import ctldsim.nodesim.cloud.Pool;
import ctldsim.nodesim.cloud.Watchdog;
import ctldsim.nodesim.machine.MachineDescriptions.Described;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Overrides a key under a scenario's {@code nodes} or {@code cloud}. It is named by its path, such
 * as {@code cloud.launch} or {@code nodes.gpu[1-4].boot}; {@code nodes.boot} is that of every node.
 */
final class CloudSettings {
  private static final String NODES = "nodes.";
  private static final String CLOUD = "cloud.";
  private static final Pattern OF_POOL = Pattern.compile("cloud\\.pools\\.(.+)\\.capacity");
  private static final String OF_WATCHDOG = "cloud.watchdog.";

  private final String key;
  private final SourceLocation place;
  private final YamlNode value;

  private CloudSettings(String key, String text) {
    this.key = key;
    this.place = SourceLocation.of(key + "=" + text);
    boolean structured = text.startsWith("{") || text.startsWith("[");
    this.value = structured ? YamlReader.read(new SourceText(key, text)) : scalar(text);
  }

  /** Whether the key is one of these, and not one of slurm.conf. */
  static boolean covers(String key) {
    return ClusterSetup.describesMachines(key) || isOfMachine(key);
  }

  private static boolean isOfMachine(String name) {
    return LifecycleFormat.KEYS.stream().anyMatch(known -> known.name().equals(name));
  }

  /** Gives an {@link InputException} for a key or a value that a scenario could not have. */
  static ClusterSetup apply(ClusterSetup cluster, String key, String text) {
    CloudSettings setting = new CloudSettings(key, text.strip());
    ClusterSetupBuilder changed = ClusterSetupBuilder.builder(cluster);
    // A stray key would make slurm.conf unreadable, so the setting gets to complain first.
    Supplier<SiteConfig> config = Suppliers.memoize(cluster::readConfig);
    if (key.startsWith(NODES)) {
      changed.machines(
          cluster.machines().followedBy(List.of(setting.ofMachines(config.get(), cluster))));
    } else {
      changed.cloud(cluster.cloud().overriddenBy(setting.ofCloud(cluster.cloud().completed())));
    }
    ClusterSetup result = changed.build();
    result.checkMachinesAgainst(config.get());
    return result;
  }

  private Described ofMachines(SiteConfig config, ClusterSetup cluster) {
    int dot = key.lastIndexOf('.');
    ImmutableList<String> nodes =
        dot < NODES.length()
            ? allMachines(config, cluster)
            : Values.NAME
                .map(HostList::expand)
                .read(scalar(key.substring(NODES.length(), dot)), key);
    return new Described(
        nodes, MachineFormat.MACHINE.read(under(key.substring(dot + 1)), key), place);
  }

  private static ImmutableList<String> allMachines(SiteConfig config, ClusterSetup cluster) {
    return ImmutableSet.<String>builder()
        .addAll(Lists.transform(config.slurm().nodes(), NodeConf::name))
        .addAll(cluster.machines().byNode().keySet())
        .build()
        .asList();
  }

  private Cloud ofCloud(Cloud cloud) {
    String name = key.startsWith(CLOUD) ? key.substring(CLOUD.length()) : key;
    if (isOfMachine(name)) {
      throw new InputException(place, name + " is a key of the machines", "write " + NODES + name);
    }
    Matcher pool = OF_POOL.matcher(key);
    if (pool.matches()) {
      return CloudBuilder.builder().pools(withCapacity(cloud.allPools(), pool.group(1))).build();
    }
    if (key.startsWith(OF_WATCHDOG)) {
      return CloudBuilder.builder().watchdogs(withTimes(cloud.allWatchdogs())).build();
    }
    return CloudFormat.SHAPE.read(under(name), key);
  }

  private ImmutableList<Pool> withCapacity(List<Pool> pools, String name) {
    List<String> names = Lists.transform(pools, Pool::name);
    if (!names.contains(name)) {
      throw new InputException(
          place,
          "the cloud has no pool " + name,
          names.isEmpty() ? "describe it under the scenario's cloud" : Shapes.choices(name, names));
    }
    var capacity = CloudFormat.CAPACITY.shape().read(value, key);
    return pools.stream()
        .map(
            pool ->
                pool.name().equals(name)
                    ? new Pool(name, pool.nodes(), capacity, pool.location())
                    : pool)
        .collect(toImmutableList());
  }

  private ImmutableList<Watchdog> withTimes(List<Watchdog> watchdogs) {
    if (watchdogs.isEmpty()) {
      throw new InputException(place, "the cloud has no watchdog");
    }
    Fields times =
        KeyTable.of(OF_WATCHDOG + "KEY", CloudFormat.EVERY, CloudFormat.BACKOFF)
            .read(under(key.substring(OF_WATCHDOG.length())), key);
    return watchdogs.stream()
        .map(
            old ->
                new Watchdog(
                    times.find(CloudFormat.EVERY).orElse(old.period()),
                    times.find(CloudFormat.BACKOFF).orElse(old.backoff()),
                    old.rules()))
        .collect(toImmutableList());
  }

  /** The mapping that a scenario would have. */
  private YamlNode under(String name) {
    YamlNode.Pair pair = new YamlNode.Pair(scalar(name), value);
    return new YamlNode.Mapping(ImmutableMap.of(name, pair), /* flow= */ false, place, 0);
  }

  private Scalar scalar(String text) {
    return new Scalar(text, /* block= */ false, place, 0, new YamlNode.Span(0, 0, 0, false));
  }
}
