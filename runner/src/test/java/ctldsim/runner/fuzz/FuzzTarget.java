package ctldsim.runner.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.UserText;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.version.SlurmVersion;
import ctldsim.runner.check.CheckResult;
import ctldsim.runner.check.Finding;
import ctldsim.runner.check.SiteDatabase;
import ctldsim.runner.cli.Invoked;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.play.StepFailure;
import ctldsim.runner.scenario.play.Verdict;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Overrides;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Jazzer's way into each parser. Any input is taken or refused; all else is a bug. */
public final class FuzzTarget {
  private static final String CLUSTER =
      """
      GresTypes=gpu,shard
      DefMemPerCPU=100
      Licenses=matlab:2
      AccountingStorageType=accounting_storage/slurmdbd
      NodeName=n[1-2] Sockets=2 CoresPerSocket=2 RealMemory=4000 Feature=big Gres=gpu:a100:2,shard:4
      PartitionName=main Nodes=ALL Default=YES MaxTime=5
      """;

  /** By the name of its folder under fuzz/inputs. Each gets a scratch folder and the input. */
  static final ImmutableMap<String, BiConsumer<Path, byte[]>> TARGETS =
      ImmutableMap.of(
          "slurm-conf", (folder, input) -> site(write(folder, "slurm.conf", input)),
          "gres-conf", FuzzTarget::gresConf,
          "host-list", (folder, input) -> hostList(UserText.decode(input)),
          "scenario", FuzzTarget::scenario,
          "job-script", FuzzTarget::jobScript,
          "commands", (folder, input) -> commands(folder, UserText.decode(input).lines().toList()),
          "trace", FuzzTarget::trace);

  private FuzzTarget() {}

  /** Has Jazzer instrument the classes before its clock starts. */
  public static void fuzzerInitialize() throws IOException {
    try (Stream<Path> inputs = Files.list(Path.of(System.getProperty("fuzz.inputs")))) {
      for (Path input : inputs.toList()) {
        fuzzerTestOneInput(Files.readAllBytes(input));
      }
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    feed(System.getProperty("fuzz.target"), Path.of(System.getProperty("fuzz.scratch")), input);
  }

  /** Whether the input was taken. */
  static boolean feed(String target, Path scratch, byte[] input) {
    try {
      TARGETS.get(target).accept(scratch, input);
      return true;
    } catch (InputException | NotModelledException | StepFailure refusal) {
      return false;
    }
  }

  private static void site(Path conf) {
    ClusterSetup cluster =
        new ClusterReader(HostFiles.within(conf.getParent())).read(conf, Overrides.NONE);
    SiteConfig config = cluster.readConfig();
    for (SlurmVersion version : SlurmVersion.values()) {
      for (Finding finding : CheckResult.of(config, version, SiteDatabase.UNKNOWN).findings()) {
        assertThat(finding.proofs().get().limit(1).toList()).doesNotContainNull();
      }
    }
    if (config.slurm().nodes().size() < 100) {
      BoundedSimulation bounded = new BoundedSimulation(cluster, notice -> {});
      bounded.begin();
      run(bounded, "sbatch --wrap 'sleep 60'");
      bounded.passUntil(bounded.now() + 120);
      run(bounded, "scontrol show config");
    }
  }

  private static void gresConf(Path folder, byte[] input) {
    write(folder, "gres.conf", input);
    site(
        write(
            folder,
            "slurm.conf",
            (CLUSTER + "NodeName=c1 CPUs=4 State=CLOUD Gres=gpu:2").getBytes(UTF_8)));
  }

  private static void hostList(String text) {
    List<String> hosts = HostList.expand(text);
    HostList.compressSorted(hosts);
    assertThat(HostList.expand(HostList.compress(hosts))).isEqualTo(hosts);
  }

  private static void scenario(Path folder, byte[] input) {
    Verdict verdict =
        new ScenarioRun(
                new ScenarioReader(HostFiles.within(folder))
                    .read(folder.resolve("a.yaml"), UserText.decode(input)))
            .play();
    assertThat(verdict.outcome()).as("%s", verdict.problem()).isNotEqualTo(Outcome.CRASHED);
  }

  private static void jobScript(Path folder, byte[] input) {
    BoundedSimulation bounded = started(folder);
    bounded.simulation().files().write("job.sh", UserText.decode(input));
    run(bounded, "sbatch job.sh");
    bounded.passUntil(bounded.now() + 120);
  }

  private static void commands(Path folder, List<String> lines) {
    BoundedSimulation bounded = started(folder);
    for (String line : lines) {
      run(bounded, line);
      bounded.passUntil(bounded.now() + 5);
    }
  }

  private static void trace(Path folder, byte[] input) {
    Path conf = write(folder, "slurm.conf", CLUSTER.getBytes(UTF_8));
    Invoked run =
        Invoked.ctldsim("replay", "--json", write(folder, "trace", input), "--cluster", conf);
    assertThat(run.status()).as(run.stderr()).isNotEqualTo(Outcome.CRASHED.exitStatus());
    if (run.status() != 0) {
      throw new InputException(run.stderr());
    }
  }

  private static BoundedSimulation started(Path folder) {
    Path conf = write(folder, "slurm.conf", CLUSTER.getBytes(UTF_8));
    BoundedSimulation bounded =
        new BoundedSimulation(
            new ClusterReader(HostFiles.within(folder)).read(conf, Overrides.NONE), notice -> {});
    bounded.begin();
    return bounded;
  }

  private static void run(BoundedSimulation bounded, String line) {
    bounded.simulation().start(CommandLine.of(line, "root"));
    bounded.passUntil(bounded.now());
  }

  private static Path write(Path folder, String name, byte[] content) {
    try {
      return Files.write(folder.resolve(name), content);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
