package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.topology.Topologies;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads slurm.conf, in the order in which one part needs another. */
final class SlurmConfReader {
  private static final int MAX_GROUPS = 10_000;

  private final Reading reading;
  private final GlobalSettings settings = new GlobalSettings();
  private final DefaultedLines nodeLines;
  private final DefaultedLines partitionLines;
  private final List<ConfLine> nodeSetLines = new ArrayList<>();
  private final List<ConfLine> downNodesLines = new ArrayList<>();
  private final List<PowerAction> powerActions = new ArrayList<>();

  private SlurmConfReader(Reading reading) {
    this.reading = reading;
    this.nodeLines = new DefaultedLines(LineKeys.NODE, reading);
    this.partitionLines = new DefaultedLines(LineKeys.PARTITION, reading);
  }

  static SlurmConf read(
      ConfigText text, ConfigFiles files, Map<String, String> overrides, Reading reading) {
    SlurmConfReader reader = new SlurmConfReader(reading);
    if (!overrides.isEmpty()) {
      reading.count(NodeCount.among(overrides));
    }
    ConfLines.read(SiteConfig.SLURM_CONF, text, files, reading, reader::accept);
    if (!overrides.isEmpty()) {
      new ConfOverrides(reader.settings, reader.nodeLines, reader.partitionLines, reading)
          .apply(overrides);
    }
    SlurmConf conf = reader.finish(files);
    reader
        .settings
        .written(ConfKey.JOB_SUBMIT_PLUGINS)
        .ifPresent(plugins -> SubmitPluginName.review(plugins, files, reading));
    return conf;
  }

  private void accept(ConfLine line) {
    switch (Ascii.toLowerCase(line.head().key())) {
      case "nodename" -> nodeLines.add(line);
      case "partitionname" -> partitionLines.add(line);
      case "nodeset" -> nodeSetLines.add(line);
      case "downnodes" -> downNodesLines.add(line);
      case "poweraction" -> powerActions.add(PowerAction.read(line, reading));
      case "frontendname" ->
          reading.refuseOutdated(
              line.head(),
              "_parse_next_key: " + Reading.unrecognized(line.head()),
              "remove the line");
      default -> {
        // An unknown key is the likelier mistake, so it is reported before what follows it.
        settings.add(line.head(), reading);
        line.only();
      }
    }
    if (partitionLines.lines().size() + nodeSetLines.size() > MAX_GROUPS) {
      throw line.head()
          .refusal("a cluster may have at most " + MAX_GROUPS + " partitions and NodeSets", null);
    }
  }

  private SlurmConf finish(ConfigFiles files) {
    settings.finish(reading);
    if (settings.isMentioned(ConfKey.POWER_ACTION)) {
      throw settings
          .get(ConfKey.POWER_ACTION)
          .refusal("PowerAction begins a line of its own in slurm.conf", null);
    }
    HelpersConf helpers = readHelpers(files);
    NodeLines declared = new NodeLines(settings.get(ConfKey.GRES_TYPES).list(), reading);
    nodeLines.lines().forEach(declared::declare);
    downNodesLines.forEach(declared::setDown);
    ImmutableList<NodeConf> byName = declared.inNodeOrder();
    Topologies topologies =
        TopologyFiles.read(settings.get(ConfKey.TOPOLOGY_PLUGIN), byName, files, reading);
    DeclaredNodes nodes =
        new DeclaredNodes(
            TopologyFiles.ranked(
                byName,
                topologies.clusterDefault(),
                Options.parse(settings.get(ConfKey.TOPOLOGY_PARAM).value())),
            topologies,
            nodeLines.defaults(),
            nodeSetLines,
            reading);
    SlurmConf withoutPartitions =
        new SlurmConf(settings, nodes, List.of(), powerActions, helpers, reading.version());
    List<PartitionConf> partitions =
        PartitionLines.read(partitionLines.lines(), withoutPartitions, reading);
    SlurmConf conf =
        new SlurmConf(settings, nodes, partitions, powerActions, helpers, reading.version());
    logPowerSaving(conf);
    return conf;
  }

  private HelpersConf readHelpers(ConfigFiles files) {
    Setting plugins = settings.get(ConfKey.NODE_FEATURES_PLUGINS);
    HelpersConf helpers = HelpersConf.NONE;
    for (String plugin : plugins.list()) {
      if (plugin.equals("helpers") || plugin.endsWith("/helpers")) {
        helpers = HelpersConfReader.read(plugins, files, reading);
      } else {
        reading.notModelled(plugins.location(), plugins.withValue(plugin).toString());
      }
    }
    return helpers;
  }

  private void logPowerSaving(SlurmConf conf) {
    Setting excluded = settings.get(ConfKey.SUSPEND_EXC_NODES);
    Setting withoutCounts = excluded.withValue(excluded.value().replaceAll(":\\d+", ""));
    if (!reading.hosts(withoutCounts).stream().allMatch(conf.nodeTable()::knows)) {
      reading.error(
          excluded.location(),
          "Invalid SuspendExcNodes " + withoutCounts.value() + " some nodes may be ignored.");
    }
    for (String name : conf.list(ConfKey.SUSPEND_EXC_PARTS)) {
      if (conf.partitions().stream().noneMatch(partition -> partition.name().equals(name))) {
        reading.error(
            settings.get(ConfKey.SUSPEND_EXC_PARTS).location(),
            "Invalid SuspendExcPart " + name + " ignored");
      }
    }
    if (!conf.savesPower()) {
      reading.info("power: automatic power save mode disabled");
    }
  }
}
