package ctldsim.runner.simulation;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Spelling;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.machine.MachineDescriptions;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Everything from which a {@link Simulation} begins. Any number of them can share one.
 *
 * @param lenient whether slurm.conf is a site's own, in which an older Slurm's keys are understood
 * @param settings global keys of slurm.conf that take the place of the file's
 * @param workFiles what lies in the commands' working folder
 * @param programs scripts, by their key in slurm.conf
 */
@RecordBuilder
public record ClusterSetup(
    SlurmVersion version,
    long seed,
    ConfigFiles files,
    boolean lenient,
    ImmutableMap<String, String> settings,
    ImmutableMap<String, String> workFiles,
    MachineDescriptions machines,
    ImmutableMap<String, String> programs) {
  public static final String SLURM_CONF = "slurm.conf";

  /** Whether a file of this name lies with slurm.conf, and not in the working folder. */
  public static boolean isConfiguration(String name) {
    return name.endsWith(".conf");
  }

  public ClusterSetup with(Overrides overrides) {
    return ClusterSetupBuilder.builder(this)
        .version(overrides.version().orElse(version))
        .seed(overrides.seed().orElse(seed))
        .settings(
            ImmutableMap.<String, String>builder()
                .putAll(settings)
                .putAll(overrides.settings())
                .buildKeepingLast())
        .build();
  }

  public ClusterSetup withFile(String name, ConfigText content) {
    ConfigFiles changed = wanted -> wanted.equals(name) ? Optional.of(content) : files.read(wanted);
    return ClusterSetupBuilder.builder(this).files(changed).build();
  }

  /** Reads the configuration, as the controller does when it starts. */
  public SiteConfig readConfig() {
    return lenient
        ? SiteConfig.readLeniently(files, version, settings)
        : SiteConfig.read(files, version, settings);
  }

  /** Refuses a description of a machine that {@code config} has no node for. */
  public void checkMachinesAgainst(SiteConfig config) {
    Set<String> declared =
        new LinkedHashSet<>(Lists.transform(config.slurm().nodes(), NodeConf::name));
    for (MachineDescriptions.Described entry : machines.entries()) {
      for (String node : entry.nodes()) {
        if (!declared.contains(node)) {
          throw new InputException(
              entry.location(),
              "slurm.conf has no node " + node,
              Spelling.didYouMean(node, declared));
        }
      }
    }
  }
}
