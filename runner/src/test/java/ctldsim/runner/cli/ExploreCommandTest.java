package ctldsim.runner.cli;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.explore.Fault;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExploreCommandTest {
  private static final Path COUNT_ONLY = Path.of("../scenarios/conf/cloud-gpu");

  @TempDir Path folder;

  private List<Path> written() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".yaml")).sorted().toList();
    }
  }

  @Test
  void findsTheCountOnlyFaultAndWritesAShortStoryThatTheUpgradeCures() throws IOException {
    Invoked search =
        ctldsim("explore", COUNT_ONLY, "--slurm", "26.05", "--runs", 200, "--out", folder);

    assertThat(search.status()).isEqualTo(1);
    Path file = folder.resolve("job-loops-gres-gpu-count-changed-and-jobs-are-using-them.yaml");
    assertThat(search.stdout()).contains("cure: Slurm 26.11", "file: " + file);
    assertThat(file).content().contains("It is cured by File= lines");
    assertThat(new ScenarioReader(HostFiles.ANYWHERE).read(file).steps())
        .hasSizeLessThanOrEqualTo(8);
    assertThat(ctldsim("run", file, "--slurm", "26.11").status()).isZero();
    for (Path finding : written()) {
      assertThat(ctldsim("run", finding).status()).as("%s", finding).isEqualTo(1);
    }
  }

  @Test
  void theNewerSlurmHasNoSuchFault() {
    Invoked search = ctldsim("explore", COUNT_ONLY, "--runs", 200, "--faults", "none");

    assertThat(search.stdout())
        .isEqualTo("200 stories under Slurm 26.11 with seed 0: 0 did harm, 0 findings\n");
    assertThat(search.status()).isZero();
  }

  @Test
  void findsAJobThatRunsWithoutItsGpus() {
    Invoked search =
        ctldsim(
            "explore", "../conf/cloud-gpu", "--slurm", "26.05", "--runs", 20, "--faults", "none");

    assertThat(search.stdout())
        .contains("A job runs without its GPUs: its count was never bound", "cure: Slurm 26.11");
  }

  @Test
  void aCureIsASettingUnderWhichTheFilePasses() throws IOException {
    Invoked search =
        ctldsim(
            "explore",
            "../conf/minimal",
            "--runs",
            50,
            "--faults",
            "lost-machine",
            "--out",
            folder);

    assertThat(search.stdout())
        .contains("left out of service: Node unexpectedly rebooted", "cure: ReturnToService=2");
    assertThat(ctldsim("run", folder).stdout()).contains("0 passed");
    assertThat(ctldsim("run", folder, "--set", "ReturnToService=2").status()).isZero();
  }

  @Test
  void whatAnAdministratorAsksForIsNoHarm() {
    assertThat(ctldsim("explore", "../conf/minimal", "--runs", 200, "--faults", "admin").status())
        .isZero();
  }

  @Test
  void theFindingsDependOnTheSeedAndNotOnTheThreads() {
    String one = searchWith(7, 1);

    assertThat(one).contains("\"runs\": 250", "\"harm\": \"node-out-of-service\"");
    assertThat(searchWith(7, 3)).isEqualTo(one);
    assertThat(searchWith(8, 3).replace("\"seed\": 8", "\"seed\": 7")).isNotEqualTo(one);
  }

  private static String searchWith(int seed, int threads) {
    return ctldsim(
            "explore", COUNT_ONLY, "--json", "--runs", 250, "--seed", seed, "--threads", threads)
        .stdout();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--runs=0",
        "--threads=0",
        "--faults=gremlins",
        "--set=SuspendTime=INFINITE",
        "--out=pom.xml"
      })
  void aMistakeIsStatus2(String option) {
    Invoked search = ctldsim("explore", COUNT_ONLY, option);

    assertThat(search.status()).isEqualTo(2);
    assertThat(search.stdout()).isEmpty();
  }

  @Test
  void theHelpNamesEveryKindOfFault() {
    String help = ctldsim("explore", "--help").stdout().replaceAll("\\s", "");

    assertThat(help).contains(Arrays.stream(Fault.values()).map(Fault::label).toList());
  }
}
