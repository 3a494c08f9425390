package ctldsim.runner.scenario.read;

import static ctldsim.runner.scenario.yaml.Shapes.TEXT;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.Overrides;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of a scenario that describe its cluster. */
final class ClusterFormat {
  private static final List<String> VERSIONS =
      Arrays.stream(SlurmVersion.values()).map(SlurmVersion::label).toList();

  private static final Key<SlurmVersion> SLURM =
      new Key<>(
          "slurm",
          Shapes.word("a modelled version of Slurm", VERSIONS)
              .map(label -> SlurmVersion.labelled(label).orElseThrow()),
          "whose behaviour to follow; " + SlurmVersion.DEFAULT.label() + " by default");
  private static final Key<Long> SEED =
      new Key<>(
          "seed",
          Shapes.number(Long.MIN_VALUE, Long.MAX_VALUE),
          "seeds everything random; 0 by default");
  private static final Key<Scalar> CONF =
      new Key<>("conf", Shapes.SCALAR, "a slurm.conf or its folder, relative to the scenario");
  private static final Key<ImmutableMap<Scalar, ConfigText>> FILES =
      new Key<>(
          "files", Shapes.mapOf(Values.FILE_TEXT), "file name to text; adds to and overrides conf");
  private static final Key<ImmutableMap<Scalar, String>> SET =
      new Key<>("set", Shapes.mapOf(TEXT), "global keys of slurm.conf to override, as --set does");
  private static final Key<Boolean> LENIENT =
      new Key<>(
          "lenient", Shapes.FLAG, "understand an older Slurm's keys under files, as under conf");
  private static final Key<MachineDescriptions> NODES =
      new Key<>("nodes", MachineFormat.SHAPE, "what the machines really are, by host list");

  private static final Key<Cloud> CLOUD =
      new Key<>("cloud", CloudFormat.SHAPE, "what the provider and the site's scripts do");
  private static final List<Key<String>> SCRIPTS =
      Stream.of(
              "ResumeProgram",
              "SuspendProgram",
              "ResumeFailProgram",
              "RebootProgram",
              "HealthCheckProgram",
              "Helper",
              "Prolog",
              "Epilog",
              "PrologSlurmctld",
              "EpilogSlurmctld",
              "ResvProlog",
              "ResvEpilog",
              "UnkillableStepProgram")
          .map(name -> new Key<>(name, TEXT, "what it does besides its usual effect"))
          .toList();
  private static final Key<ImmutableMap<String, String>> PROGRAMS =
      new Key<>(
          "programs",
          KeyTable.of("programs", SCRIPTS.toArray(new Key<?>[0])).as(ClusterFormat::programs),
          "scripts for the programs that slurm.conf names; $1 is the host list, or a reservation's name");

  private ClusterFormat() {}

  static KeyTable addedTo(KeyTable table) {
    return table.with(
        SLURM,
        SEED,
        SiteFormat.START,
        CONF,
        FILES,
        LENIENT,
        SET,
        NODES,
        CLOUD,
        PROGRAMS,
        LuaFormat.KEY,
        SiteFormat.GROUPS,
        SiteFormat.SPANK_OPTIONS);
  }

  /** Reads the cluster of a scenario that lies in {@code folder}, as changes to {@code base}. */
  static ClusterSetup read(Fields fields, Path folder, HostFiles host, ClusterSetup base) {
    Optional<ConfFolder> conf = fields.find(CONF).map(name -> confFolder(name, folder, host));
    Map<String, String> workFiles = new LinkedHashMap<>(base.workFiles());
    conf.ifPresent(found -> workFiles.putAll(found.otherFiles()));
    Map<String, ConfigText> written = new HashMap<>();
    fields
        .find(FILES)
        .orElse(ImmutableMap.of())
        .forEach(
            (name, content) -> {
              written.put(Values.NAME.read(name, "a file's name"), content);
              if (!ClusterSetup.isConfiguration(name.text())) {
                workFiles.put(name.text(), content.text());
              }
            });
    ConfigFiles own =
        name ->
            Optional.ofNullable(written.get(name))
                .or(() -> conf.flatMap(found -> found.read(name)));
    ConfigFiles files = name -> own.read(name).or(() -> base.files().read(name));
    if (files.read(ClusterSetup.SLURM_CONF).isEmpty()) {
      throw new InputException(
          fields.find(CONF).map(Scalar::location).orElse(fields.location()),
          "the scenario has no slurm.conf",
          "give its text under files, or name its folder with conf");
    }
    boolean ofSite =
        !written.containsKey(ClusterSetup.SLURM_CONF) && (conf.isPresent() || base.lenient());
    ClusterSetup cluster =
        ClusterSetupBuilder.builder(base)
            .version(fields.find(SLURM).orElse(base.version()))
            .seed(fields.find(SEED).orElse(base.seed()))
            .start(fields.find(SiteFormat.START).orElseGet(() -> startOf(own, base)))
            .files(files)
            .lenient(fields.find(LENIENT).orElse(ofSite))
            .workFiles(ImmutableMap.copyOf(workFiles))
            .machines(
                fields
                    .find(NODES)
                    .map(nodes -> base.machines().followedBy(nodes.entries()))
                    .orElse(base.machines()))
            .cloud(fields.find(CLOUD).orElse(base.cloud()))
            .programs(merged(base.programs(), fields.find(PROGRAMS).orElse(ImmutableMap.of())))
            .scriptAnswers(LuaFormat.read(fields, base.scriptAnswers()))
            .groups(SiteFormat.groups(fields, base))
            .spankOptions(SiteFormat.spankOptions(fields, base))
            .build();
    return ClusterOverrides.apply(
        cluster, Overrides.NONE.withSettings(merged(base.settings(), settings(fields))));
  }

  /** When the scenario's own {@code state/} was written, or else when {@code base} starts. */
  private static ClockStart startOf(ConfigFiles own, ClusterSetup base) {
    return ClusterSetup.of(own).start(base.start()).build().startingAtItsState().start();
  }

  private static ImmutableMap<String, String> merged(
      Map<String, String> earlier, Map<String, String> later) {
    return ImmutableMap.<String, String>builder()
        .putAll(Maps.filterKeys(earlier, key -> !later.containsKey(key)))
        .putAll(later)
        .buildOrThrow();
  }

  private static ConfFolder confFolder(Scalar name, Path base, HostFiles host) {
    Path folder = TEXT.map(text -> host.resolve(base, text)).read(name, CONF.name());
    if (Files.isRegularFile(folder)) {
      return new ConfFolder(host, ConfFolder.around(folder), String.valueOf(folder.getFileName()));
    }
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          name.location(),
          folder.normalize() + " is not a folder",
          "conf names the folder of slurm.conf, relative to the scenario");
    }
    return new ConfFolder(host, folder, ClusterSetup.SLURM_CONF);
  }

  private static ImmutableMap<String, String> settings(Fields fields) {
    ImmutableMap.Builder<String, String> settings = ImmutableMap.builder();
    fields
        .find(SET)
        .orElse(ImmutableMap.of())
        .forEach((key, value) -> settings.put(key.text(), value));
    return settings.buildOrThrow();
  }

  private static ImmutableMap<String, String> programs(Fields fields) {
    ImmutableMap.Builder<String, String> scripts = ImmutableMap.builder();
    for (Key<String> key : SCRIPTS) {
      fields.find(key).ifPresent(script -> scripts.put(key.name(), script));
    }
    return scripts.buildOrThrow();
  }
}
