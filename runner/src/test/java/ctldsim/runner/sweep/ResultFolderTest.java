package ctldsim.runner.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Lists;
import ctldsim.runner.cli.Invoked;
import ctldsim.runner.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultFolderTest {
  private static final Path SMALL = Path.of("src/test/resources/sweep");
  private static final String VARY = "--vary=SuspendTime=300,2000";

  @TempDir Path folder;
  private Path trace;
  private Path cluster;
  private Path out;

  @BeforeEach
  void copyTheInputs() throws IOException {
    trace = Files.copy(SMALL.resolve("two-jobs.swf"), folder.resolve("trace.swf"));
    cluster = Files.copy(SMALL.resolve("cluster.yaml"), folder.resolve("cluster.yaml"));
    out = folder.resolve("out");
  }

  private List<String> arguments(String... options) {
    List<String> arguments =
        Lists.newArrayList("sweep", trace.toString(), "--cluster=" + cluster, "--out=" + out);
    arguments.addAll(List.of(options));
    return arguments;
  }

  private Invoked sweep(String... options) {
    return Invoked.ctldsim(arguments(options).toArray());
  }

  private List<Path> runFiles() throws IOException {
    try (Stream<Path> files = Files.list(out)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith("run-"))
          .sorted()
          .toList();
    }
  }

  private static void edit(Path file, String pattern, String replacement) throws IOException {
    Files.writeString(file, Files.readString(file).replaceAll(pattern, replacement));
  }

  private void assertRefused(Invoked sweep, String message) {
    assertThat(sweep.stderr()).contains(message);
    assertThat(sweep.status()).isEqualTo(2);
  }

  private void copyTheSample() throws IOException {
    Files.createDirectory(out);
    try (Stream<Path> files = Files.list(SMALL.resolve("format-1"))) {
      for (Path file : files.toList()) {
        Files.copy(file, out.resolve(file.getFileName()));
      }
    }
  }

  @Test
  void aStoredRunIsNotMadeAgainAndTheSweepMayGrow() throws IOException {
    sweep("--vary=SuspendTime=300", "--seeds=2");
    for (Path file : runFiles()) {
      edit(file, "\"cost\": [\\d.]+", "\"cost\": 4711");
    }
    Invoked grown = sweep(VARY, "--seeds=3", "--json");
    assertThat(grown.stderr()).contains("has 2 of 6 runs");
    assertThat(grown.stdout()).contains("\"cost\": 4711");
    assertThat(runFiles()).hasSize(6);
  }

  @Test
  void aKilledSweepLosesOnlyTheRunsUnderWay() throws Exception {
    String[] options = {
      VARY, "--seeds=60", "--threads=2", "--set=nodes.boot={median: 1m, p95: 3m}"
    };
    List<String> command =
        Lists.newArrayList(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    command.addAll(arguments(options));
    Files.createDirectory(out);
    Process doomed =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    try {
      await()
          .atMost(Duration.ofMinutes(5))
          .pollInterval(Duration.ofMillis(10))
          .until(() -> runFiles().size() >= 3);
    } finally {
      doomed.destroyForcibly().waitFor();
    }
    int kept = runFiles().size();
    Invoked resumed = sweep(options);
    assertThat(resumed.stderr()).contains("has " + kept + " of 120 runs").doesNotContain("warning");
    out = folder.resolve("undisturbed");
    assertThat(resumed.stdout()).isEqualTo(sweep(options).stdout());
  }

  @Test
  void aDamagedOrMisplacedFileIsMadeAgain() throws IOException {
    String whole = sweep(VARY).stdout();
    List<Path> files = runFiles();
    Files.writeString(files.get(0), Files.readString(files.get(1)));
    edit(files.get(1), "(?s)\"cost\".*", "");
    Invoked mended = sweep(VARY);
    assertThat(mended.stderr()).contains("it holds another run", "it is not whole JSON");
    assertThat(mended.stdout()).isEqualTo(whole);
    assertThat(sweep(VARY).stderr()).doesNotContain("warning");
  }

  @Test
  void anotherSweepIsRefused() throws IOException {
    sweep(VARY);
    assertRefused(sweep("--vary=ResumeRate=1,2"), "differs in: --vary");
    assertRefused(sweep(VARY, "--set=KillWait=1"), "differs in: --set");
    assertRefused(sweep(VARY, "--slurm=26.05"), "differs in: --slurm");
    edit(trace, "1800", "1900");
    assertRefused(sweep(VARY), "differs in: trace");
    edit(cluster, "100s", "101s");
    assertRefused(sweep(VARY), "differs in: scenario, trace");
    assertThat(runFiles()).hasSize(2);
  }

  @Test
  void anIncludedFileIsPartOfTheSweep() throws IOException {
    cluster =
        Files.writeString(
            folder.resolve("slurm.conf"), "Include nodes\nPartitionName=p Nodes=ALL Default=YES\n");
    Path nodes = Files.writeString(folder.resolve("nodes"), "NodeName=n1 CPUs=1\n");
    assertThat(sweep().status()).isZero();
    edit(nodes, "CPUs=1", "CPUs=2");
    assertRefused(sweep(), "differs in: file nodes");
  }

  /** The sample was written by ctldsim 0.1.0, and must never be made anew. */
  @Test
  void aFolderOfTheFirstFormatOpens() throws IOException {
    copyTheSample();
    Invoked opened = sweep("--vary=ResumeTimeout=20,600", "--seeds=2", "--slurm=26.11");
    assertThat(opened.stderr()).contains("has 4 of 4 runs", "the replay stops with 1 job");
    assertThat(opened.stdout()).containsPattern("\\* +600 +2052.00 ");
  }

  @Test
  void theRunsOfTwoVersionsAreNotMixed() throws IOException {
    copyTheSample();
    edit(out.resolve("sweep.json"), "0\\.1\\.0", "0.0.1");
    assertRefused(sweep("--vary=ResumeTimeout=20,600", "--seeds=3"), "are from ctldsim 0.0.1");
  }

  @Test
  void aLaterFormatOrAStrangeManifestIsRefused() throws IOException {
    sweep();
    edit(out.resolve("sweep.json"), "\"format\": 1", "\"format\": 2");
    assertRefused(sweep(), "have format 2");
    Files.writeString(out.resolve("sweep.json"), "{}");
    assertRefused(sweep(), "not the manifest of a sweep");
  }
}
