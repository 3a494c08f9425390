package ctldsim.runner.cli;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.simulation.Overrides;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every subcommand that reads a cluster. */
class ClusterOptions {
  @Option(
      names = "--slurm",
      paramLabel = "VERSION",
      description = "Behave as this Slurm: 26.05 or 26.11.")
  private @Nullable String version;

  @Option(names = "--seed", paramLabel = "N", description = "Seed everything random with this.")
  private @Nullable Long seed;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description =
          "Override a key of slurm.conf, or a path such as PartitionName.gpu.MaxTime,"
              + " qos.normal.MaxJobsPerUser or nodes.boot. May be repeated.")
  private List<String> settings = new ArrayList<>();

  @Option(
      names = "--root",
      paramLabel = "DIR",
      description = "Confine conf and Include to this folder.")
  private @Nullable Path root;

  Overrides overrides() {
    ImmutableMap.Builder<String, String> byKey = ImmutableMap.builder();
    for (String setting : settings) {
      int sign = setting.indexOf('=');
      if (sign < 1) {
        throw new InputException(
            null,
            "--set needs KEY=VALUE, not \"" + setting + "\"",
            "write it like --set ResumeTimeout=600");
      }
      byKey.put(setting.substring(0, sign).strip(), setting.substring(sign + 1));
    }
    return new Overrides(
        Optional.ofNullable(version).map(Overrides::versionLabelled),
        seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
        byKey.buildKeepingLast(),
        OptionalInt.empty());
  }

  HostFiles hostFiles() {
    return root == null ? HostFiles.ANYWHERE : HostFiles.within(root);
  }
}
