package ctldsim.runner.scenario.read;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.GresLine;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.machine.MachineDescriptionBuilder;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.nodesim.machine.MachineDescriptions.Described;
import ctldsim.runner.simulation.ClusterSetup;
import ctldsim.runner.simulation.ClusterSetupBuilder;
import ctldsim.runner.simulation.Overrides;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a cluster from a slurm.conf, from its folder, or from a scenario without its steps. */
public final class ClusterReader {
  private static final String DISCOVERY = "AutoDetect=nvidia\n";

  private final HostFiles host;

  public ClusterReader(HostFiles host) {
    this.host = host;
  }

  /** Reads and checks the cluster. The machines of a bare configuration are healthy. */
  public ClusterSetup read(Path cluster, Overrides overrides) {
    if (ScenarioFiles.hasScenarioName(cluster) && !Files.isDirectory(cluster)) {
      ClusterSetup setup =
          new ScenarioReader(host).readCluster(cluster, HostFiles.read(cluster)).with(overrides);
      setup.checkMachinesAgainst(setup.readConfig());
      return setup;
    }
    ClusterSetup bare =
        new ClusterSetup(
                SlurmVersion.DEFAULT,
                /* seed= */ 0,
                siteFiles(cluster),
                /* lenient= */ true,
                ImmutableMap.of(),
                ImmutableMap.of(),
                MachineDescriptions.NONE,
                ImmutableMap.of())
            .with(overrides);
    return ClusterSetupBuilder.builder(bare).machines(healthyMachines(bare.readConfig())).build();
  }

  /** The files of a site, given its slurm.conf under any name, or the folder of that file. */
  public ConfigFiles siteFiles(Path conf) {
    Path main = Files.isDirectory(conf) ? conf.resolve(ClusterSetup.SLURM_CONF) : conf;
    ConfFolder folder =
        new ConfFolder(host, ScenarioReader.folderOf(main), String.valueOf(main.getFileName()));
    if (folder.read(ClusterSetup.SLURM_CONF).isEmpty()) {
      throw HostFiles.missing(main);
    }
    return folder;
  }

  /** A node whose GPUs have no File= gets a gres.conf of its own, by which it discovers them. */
  private static MachineDescriptions healthyMachines(SiteConfig config) {
    Map<String, List<NodeConf>> byOwnFile = new LinkedHashMap<>();
    for (NodeConf node : config.slurm().nodes()) {
      if (needsDiscovery(node, config.gres())) {
        String text = DISCOVERY + otherResources(config.gres().linesFor(node.name()));
        byOwnFile.computeIfAbsent(text, unused -> new ArrayList<>()).add(node);
      }
    }
    ImmutableList.Builder<Described> entries = ImmutableList.builder();
    byOwnFile.forEach(
        (text, nodes) -> {
          SourceLocation place = nodes.get(0).location();
          entries.add(
              new Described(
                  ImmutableList.copyOf(Lists.transform(nodes, NodeConf::name)),
                  MachineDescriptionBuilder.builder()
                      .gresConf(new ConfigText(text, place.file(), place.line()))
                      .build(),
                  place));
        });
    return new MachineDescriptions(entries.build());
  }

  private static boolean needsDiscovery(NodeConf node, GresConf gres) {
    return node.gres().stream().anyMatch(spec -> spec.name().equals(GresSpec.GPU))
        && gres.autoDetect(node.name()).isEmpty()
        && gres.linesFor(node.name()).stream()
            .noneMatch(line -> isGpu(line) && !line.files().isEmpty());
  }

  private static String otherResources(List<GresLine> lines) {
    StringBuilder text = new StringBuilder();
    for (GresLine line : lines) {
      if (!isGpu(line)) {
        text.append("Name=").append(line.name());
        text.append(line.type() == null ? "" : " Type=" + line.type());
        if (!line.files().isEmpty()) {
          text.append(line.multipleFiles() ? " MultipleFiles=" : " File=")
              .append(String.join(",", line.files()));
        }
        text.append(" Count=").append(line.count()).append('\n');
      }
    }
    return text.toString();
  }

  private static boolean isGpu(GresLine line) {
    return Ascii.equalsIgnoreCase(line.name(), GresSpec.GPU);
  }
}
