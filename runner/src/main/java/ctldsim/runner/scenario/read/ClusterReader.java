package ctldsim.runner.scenario.read;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.Overrides;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Reads a cluster from a slurm.conf, from its folder, or from a scenario without its steps. */
public final class ClusterReader {
  private final HostFiles host;

  public ClusterReader(HostFiles host) {
    this.host = host;
  }

  /** Reads and checks the cluster. The machines of a bare configuration are healthy. */
  public ClusterSetup read(Path cluster, Overrides overrides) {
    return open(cluster).apply(overrides);
  }

  /** Gives the cluster under any overrides, and reads each of its files only once. */
  public Function<Overrides, ClusterSetup> open(Path cluster) {
    if (ScenarioFiles.hasScenarioName(cluster) && !Files.isDirectory(cluster)) {
      ClusterSetup written = new ScenarioReader(host).readCluster(cluster, HostFiles.read(cluster));
      return overrides -> {
        ClusterSetup setup = ClusterOverrides.apply(written, overrides);
        setup.checkMachinesAgainst(setup.readConfig());
        return setup;
      };
    }
    ClusterSetup written = ClusterSetup.of(siteFiles(cluster)).lenient(true).build();
    return overrides -> withHealthyMachines(cluster, ClusterOverrides.apply(written, overrides));
  }

  private static ClusterSetup withHealthyMachines(Path cluster, ClusterSetup bare) {
    SiteConfig config = bare.readConfig();
    if (config.slurm().nodes().isEmpty() && config.slurm().partitions().isEmpty()) {
      throw new InputException(
          SourceLocation.of(cluster.toString()),
          "the configuration declares no node and no partition",
          "is the file empty, or is it not the slurm.conf?");
    }
    return ClusterSetupBuilder.builder(bare)
        .machines(HealthyMachines.of(config).followedBy(bare.machines().entries()))
        .build()
        .startingAtItsState();
  }

  /** The files of a site, given its slurm.conf under any name, or the folder of that file. */
  public ConfigFiles siteFiles(Path conf) {
    return folderOf(conf);
  }

  /** The files beside a slurm.conf that are no configuration, such as job scripts, by name. */
  public ImmutableMap<String, String> scriptsBeside(Path conf) {
    return ImmutableMap.copyOf(folderOf(conf).otherFiles());
  }

  private ConfFolder folderOf(Path conf) {
    Path main = Files.isDirectory(conf) ? conf.resolve(ClusterSetup.SLURM_CONF) : conf;
    ConfFolder folder =
        new ConfFolder(host, ConfFolder.around(main), String.valueOf(main.getFileName()));
    if (folder.read(ClusterSetup.SLURM_CONF).isEmpty()) {
      throw HostFiles.missing(main);
    }
    return folder;
  }
}
