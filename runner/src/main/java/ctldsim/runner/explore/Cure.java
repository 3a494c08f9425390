package ctldsim.runner.explore;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.message.PowerProgram;
import ctldsim.common.version.SlurmVersion;
import ctldsim.runner.scenario.read.ClusterOverrides;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.Overrides;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A change of the cluster that may take a harm away. */
record Cure(String text, UnaryOperator<ClusterSetup> change) {
  private static final String RETURN = "scontrol update nodename=$1 state=resume";

  /** Those that the cluster has not yet, the least intrusive first. */
  static List<Cure> candidatesFor(ClusterSetup cluster) {
    SiteConfig config = cluster.readConfig();
    SlurmConf conf = config.slurm();
    List<Cure> cures = new ArrayList<>();
    if (cluster.version() != SlurmVersion.DEFAULT) {
      cures.add(
          new Cure(
              "Slurm " + SlurmVersion.DEFAULT.label(),
              old -> ClusterSetupBuilder.builder(old).version(SlurmVersion.DEFAULT).build()));
    }
    deviceFiles(config).ifPresent(cures::add);
    if (conf.number(ConfKey.RETURN_TO_SERVICE) != 2) {
      cures.add(setting("ReturnToService", "2"));
    }
    if (conf.seconds(ConfKey.SLURMD_TIMEOUT) == 0) {
      cures.add(setting("SlurmdTimeout", "300"));
    }
    option(conf, ConfWord.NOHOLD_ON_PROLOG_FAIL, "").ifPresent(cures::add);
    option(conf, ConfWord.NODE_REG_MEM_PERCENT, "=95").ifPresent(cures::add);
    if (conf.savesPower()) {
      cures.addAll(ofPowerSaving(conf));
    }
    return cures;
  }

  private static List<Cure> ofPowerSaving(SlurmConf conf) {
    List<Cure> cures = new ArrayList<>();
    option(conf, ConfWord.IDLE_ON_NODE_SUSPEND, "").ifPresent(cures::add);
    cures.add(
        setting(
            "ResumeTimeout",
            Long.toString(
                Math.max(600, 3 * Math.min(conf.seconds(ConfKey.RESUME_TIMEOUT), 20_000)))));
    if (conf.isSet(ConfKey.SUSPEND_EXC_STATES)) {
      cures.add(new Cure("no SuspendExcStates", setting("SuspendExcStates", "").change()));
    }
    Cure program = setting("ResumeFailProgram", conf.text(ConfKey.SUSPEND_PROGRAM).orElseThrow());
    if (!conf.isSet(ConfKey.RESUME_FAIL_PROGRAM)) {
      cures.add(program);
    }
    cures.add(
        new Cure(
            "a ResumeFailProgram that also runs \"" + RETURN + "\"",
            old -> returning(program.change().apply(old))));
    return cures;
  }

  private static ClusterSetup returning(ClusterSetup cluster) {
    Map<String, String> programs = new LinkedHashMap<>(cluster.programs());
    programs.merge(PowerProgram.RESUME_FAIL.key(), RETURN, (old, added) -> old + "\n" + added);
    return ClusterSetupBuilder.builder(cluster).programs(ImmutableMap.copyOf(programs)).build();
  }

  private static Optional<Cure> deviceFiles(SiteConfig config) {
    StringBuilder lines = new StringBuilder();
    for (NodeConf node : config.slurm().nodes()) {
      if (node.state() == NodeConf.State.CLOUD && !config.gres().namesGpuFiles(node.name())) {
        long first = 0;
        for (GresSpec spec : node.gres()) {
          if (spec.name().equals(GresSpec.GPU) && spec.count() > 0) {
            lines.append("\nNodeName=").append(node.name()).append(" AutoDetect=off Name=gpu");
            lines.append(spec.type() == null ? "" : " Type=" + spec.type());
            lines
                .append(" File=/dev/nvidia[")
                .append(first)
                .append('-')
                .append(first + spec.count() - 1)
                .append(']');
            first += spec.count();
          }
        }
      }
    }
    String name = "gres.conf";
    return lines.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Cure(
                "File= lines for the cloud GPUs in the controller's gres.conf",
                old ->
                    old.withFile(
                        name,
                        new ConfigText(
                            old.files().read(name).map(ConfigText::text).orElse("") + lines,
                            name,
                            1))));
  }

  private static Optional<Cure> option(SlurmConf conf, ConfWord word, String value) {
    String others = conf.text(word.key()).map(old -> old + ",").orElse("");
    return conf.has(word)
        ? Optional.empty()
        : Optional.of(setting(word.key().spelling(), others + word.spelling() + value));
  }

  private static Cure setting(String key, String value) {
    return new Cure(
        key + "=" + value,
        old ->
            ClusterOverrides.apply(old, Overrides.NONE.withSettings(ImmutableMap.of(key, value))));
  }

  Cure and(Cure other) {
    return new Cure(
        text + " together with " + other.text, old -> other.change.apply(change.apply(old)));
  }
}
