package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.version.SlurmVersion;
import java.util.Map;

/**
 * A site's slurm.conf with its topologies, its gres.conf and its cgroup.conf, read.
 *
 * @param notices what the user should know: what is not modelled, and what was reinterpreted
 * @param startupLog what slurmctld logs while it reads these files
 * @param outdated the settings that belong to an older Slurm
 * @param remarks the other lines that do not do what they say
 */
public record SiteConfig(
    SlurmConf slurm,
    GresConf gres,
    CgroupConf cgroup,
    ImmutableList<Notice> notices,
    ImmutableList<String> startupLog,
    ImmutableList<Outdated> outdated,
    ImmutableList<Remark> remarks) {
  public static final String TOPOLOGY_YAML = "topology.yaml";
  static final String SLURM_CONF = "slurm.conf";
  static final String GRES_CONF = "gres.conf";
  static final String CGROUP_CONF = "cgroup.conf";

  /**
   * Reads the files as that version of Slurm would.
   *
   * @param overrides values of global keys that replace those in slurm.conf
   * @throws InputException if Slurm would refuse to start
   */
  public static SiteConfig read(
      ConfigFiles files, SlurmVersion version, Map<String, String> overrides) {
    return read(files, overrides, new Reading(version, /* lenient= */ false));
  }

  /** The same, but what only an older Slurm accepts is taken by its modern meaning. */
  public static SiteConfig readLeniently(
      ConfigFiles files, SlurmVersion version, Map<String, String> overrides) {
    return read(files, overrides, new Reading(version, /* lenient= */ true));
  }

  private static SiteConfig read(
      ConfigFiles files, Map<String, String> overrides, Reading reading) {
    ConfigText text =
        files
            .read(SLURM_CONF)
            .orElseThrow(
                () ->
                    new InputException(
                        null,
                        "there is no slurm.conf",
                        "a scenario gives it under files, or names its folder with conf"));
    SlurmConf slurm = SlurmConfReader.read(text, files, overrides, reading);
    GresConf gres =
        GresConfReader.read(
            files.read(GRES_CONF).orElse(new ConfigText("", GRES_CONF, 1)), files, reading);
    ClusterSize.check(slurm.nodes(), gres);
    CgroupConf cgroup = CgroupConf.read(files, reading);
    return new SiteConfig(
        slurm,
        gres,
        cgroup,
        reading.notices(),
        reading.log(),
        reading.outdatedSettings(),
        reading.remarks());
  }

  /** What a command says of a slurm.conf that it cannot parse; nothing if it can. */
  public static ImmutableList<String> syntaxErrors(ConfigFiles files, SlurmVersion version) {
    // A command names each file by itself, not by the scenario that holds its text.
    ConfigFiles named = name -> files.read(name).map(file -> new ConfigText(file.text(), name, 1));
    return ConfLines.syntaxErrors(SLURM_CONF, named, new Reading(version, /* lenient= */ true));
  }
}
