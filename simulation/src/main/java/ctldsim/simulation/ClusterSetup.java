package ctldsim.simulation;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.commands.sacctmgr.QosOverride;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.error.Spelling;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.process.ScriptAnswers;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.simulation.snapshot.SnapshotFiles;
import ctldsim.simulation.snapshot.SnapshotTime;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Everything from which a {@link Simulation} begins. Any number of them can share one.
 *
 * @param lenient whether slurm.conf is a site's own, in which an older Slurm's keys are understood
 * @param settings overrides of slurm.conf and of the QOS; those such as {@code nodes.boot} are
 *     already in {@code machines} and {@code cloud}
 * @param workFiles what lies in the commands' working folder
 * @param programs scripts, by their key in slurm.conf
 * @param groups the members of each Unix group
 * @param spankOptions the long options that the site's plugins add, with a trailing = if one needs
 *     a value
 * @param limits how many times as far as usual a story on it may go
 */
@RecordBuilder
public record ClusterSetup(
    SlurmVersion version,
    long seed,
    ClockStart start,
    ConfigFiles files,
    boolean lenient,
    ImmutableMap<String, String> settings,
    ImmutableMap<String, String> workFiles,
    MachineDescriptions machines,
    Cloud cloud,
    ImmutableMap<String, String> programs,
    ImmutableSetMultimap<String, String> groups,
    ImmutableSet<String> spankOptions,
    ScriptAnswers scriptAnswers,
    Preparation preparation,
    int limits) {
  public static final String SLURM_CONF = "slurm.conf";

  /** A builder that starts with these files, and the default of everything else. */
  public static ClusterSetupBuilder of(ConfigFiles files) {
    return ClusterSetupBuilder.builder()
        .version(SlurmVersion.DEFAULT)
        .start(ClockStart.DEFAULT)
        .files(files)
        .settings(ImmutableMap.of())
        .workFiles(ImmutableMap.of())
        .machines(MachineDescriptions.NONE)
        .cloud(Cloud.PLAIN)
        .programs(ImmutableMap.of())
        .groups(ImmutableSetMultimap.of())
        .spankOptions(ImmutableSet.of())
        .scriptAnswers(ScriptAnswers.NONE)
        .preparation(Preparation.NONE)
        .limits(1);
  }

  /** Whether a file of this name lies with slurm.conf, and not in the working folder. */
  public static boolean isConfiguration(String name) {
    return name.endsWith(".conf")
        || name.equals(SiteConfig.TOPOLOGY_YAML)
        || StateFile.hasPath(name);
  }

  /** Whether a setting describes the machines or the cloud, and is no key of slurm.conf. */
  public static boolean describesMachines(String key) {
    return key.startsWith("nodes.") || key.startsWith("cloud.");
  }

  public ClusterSetup withFile(String name, ConfigText content) {
    ConfigFiles changed = wanted -> wanted.equals(name) ? Optional.of(content) : files.read(wanted);
    return ClusterSetupBuilder.builder(this).files(changed).build();
  }

  /** The text of a file of the site's {@code state/}, if it has that file. */
  public Optional<ConfigText> state(StateFile file) {
    return files.read(file.path());
  }

  /** What the site's {@code state/} has of its controller. */
  public SnapshotFiles snapshot() {
    return new SnapshotFiles(
        state(StateFile.NODES),
        state(StateFile.PARTITIONS),
        state(StateFile.RESERVATIONS),
        state(StateFile.JOBS));
  }

  /** The same cluster, whose clock starts when its {@code state/} was written, if it has one. */
  public ClusterSetup startingAtItsState() {
    return state(StateFile.TAKEN)
        .map(SnapshotTime::of)
        .or(() -> SnapshotTime.impliedBy(snapshot()))
        .map(taken -> ClusterSetupBuilder.builder(this).start(taken).build())
        .orElse(this);
  }

  /** The same cluster, as if its {@code state/} lacked these files. */
  public ClusterSetup without(StateFile... leftOut) {
    List<String> paths = Lists.transform(List.of(leftOut), StateFile::path);
    ConfigFiles fewer = wanted -> paths.contains(wanted) ? Optional.empty() : files.read(wanted);
    return ClusterSetupBuilder.builder(this).files(fewer).build();
  }

  /** Reads the configuration, as the controller does when it starts. */
  public SiteConfig readConfig() {
    Map<String, String> ofSlurm =
        Maps.filterKeys(settings, key -> !describesMachines(key) && !QosOverride.covers(key));
    return lenient
        ? SiteConfig.readLeniently(files, version, ofSlurm)
        : SiteConfig.read(files, version, ofSlurm);
  }

  /** Refuses a description of a machine that {@code config} neither has a node nor room for. */
  public void checkMachinesAgainst(SiteConfig config) {
    if (config.slurm().allowsDynamicNodes()) {
      return;
    }
    Set<String> declared =
        new LinkedHashSet<>(Lists.transform(config.slurm().nodes(), NodeConf::name));
    declared.addAll(machines.addingThemselves());
    machines.entries().forEach(entry -> checkDeclared(entry.nodes(), entry.location(), declared));
    cloud.allPools().forEach(pool -> checkDeclared(pool.nodes(), pool.location(), declared));
  }

  private static void checkDeclared(
      List<String> nodes, SourceLocation place, Set<String> declared) {
    for (String node : nodes) {
      if (!declared.contains(node)) {
        throw new InputException(
            place, "slurm.conf has no node " + node, Spelling.didYouMean(node, declared));
      }
    }
  }
}
