package ctldsim.runner.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import ctldsim.runner.cli.Invoked;
import ctldsim.runner.cli.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;
import org.awaitility.core.TerminalFailureException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.io.TempDir;

/** {@code sweep --submit} on Debian's slurm-wlm and munge. */
@EnabledIfSystemProperty(
    named = "realSlurm",
    matches = "true",
    disabledReason = "needs -Preal-slurm")
class SubmitIT {
  private static final Path WORKLOAD =
      Path.of("src/test/resources/workloads/cloud-gpu").toAbsolutePath();
  private static final List<String> SWEEP =
      List.of(
          "sweep",
          WORKLOAD.resolve("run1.sacct").toString(),
          "--cluster=" + WORKLOAD.resolve("cluster.yaml"),
          "--vary=SuspendTime=10,60,600",
          "--set=nodes.boot={median: 40s, p95: 2m}",
          "--seeds=2",
          "--json");

  @TempDir static Path home;
  private static LoopbackSlurm slurm;
  private static String madeHere;

  @RegisterExtension
  final TestExecutionExceptionHandler showLogs =
      (context, failure) -> {
        throw new AssertionError(failure + "\n" + slurm.logs(), failure);
      };

  @BeforeAll
  static void startSlurm() throws Exception {
    madeHere = Invoked.ctldsim(SWEEP.toArray()).stdout();
    slurm = new LoopbackSlurm(home);
    try {
      slurm.start();
    } catch (ConditionTimeoutException | TerminalFailureException failure) {
      throw new AssertionError(slurm.logs(), failure);
    }
  }

  @AfterAll
  static void stopSlurm() throws Exception {
    slurm.stop();
  }

  private static Invoked submit(String... options) throws Exception {
    List<String> command =
        Lists.newArrayList(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    command.addAll(SWEEP);
    command.add("--submit");
    command.addAll(List.of(options));
    return slurm.run(command.toArray(String[]::new));
  }

  private static String jobOf(Invoked submission) {
    Matcher job = Pattern.compile("submitted job (\\d+)").matcher(submission.stderr());
    assertThat(job.find()).as(submission.stderr()).isTrue();
    return job.group(1);
  }

  @Test
  void theShardsGiveWhatOneMachineGivesAndOnlyWhatIsMissingIsSubmittedAgain() throws Exception {
    Path out = home.resolve("it's 100%a $HOME");
    Invoked first = submit("--out=" + out.getFileName(), "--shards=3");
    assertThat(first.stderr()).contains("3 of 3 shards");
    assertThat(first.stdout()).isEqualTo(madeHere).contains("\"complete\": true");
    slurm.awaitEmptyQueue();
    assertThat(out.resolve("slurm/" + jobOf(first) + "_2.log"))
        .content()
        .contains("2 of the sweep's 6 runs");

    try (Stream<Path> files = Files.list(out)) {
      Files.delete(files.filter(file -> file.toString().contains("/run-")).findAny().orElseThrow());
    }
    Invoked second = submit("--out=" + out, "--shards=3");
    assertThat(second.stderr()).contains("1 of 3 shards");
    assertThat(second.stdout()).isEqualTo(madeHere);
  }

  @Test
  void theSameCommandFindsTheJobInTheQueueAndGathersItLater() throws Exception {
    String[] options = {"--out=later", "--shards=1", "--threads=2", "--no-wait", "--sbatch=--hold"};
    Invoked first = submit(options);
    String job = jobOf(first);
    assertThat(first.status()).isZero();
    assertThat(first.stdout()).contains("\"complete\": false");
    assertThat(slurm.run("squeue", "--noheader", "--jobs=" + job, "--format=%C").stdout())
        .isEqualTo("2\n");
    assertThat(submit(options).stderr())
        .contains("job " + job + " is still at work")
        .doesNotContain("submitted");

    assertThat(slurm.run("scontrol", "release", job).status()).isZero();
    Invoked gathered = submit("--out=later");
    assertThat(gathered.stdout()).isEqualTo(madeHere);
    assertThat(gathered.stderr()).doesNotContain("submitted");
  }

  @Test
  void throttledArraysOfALimitedSizeGiveTheSameResult() throws Exception {
    Invoked split = submit("--out=split", "--shards=3", "--max-array-size=2", "--throttle=1");
    assertThat(split.stderr()).contains("2 of 3 shards", "1 of 3 shards");
    assertThat(split.stdout()).isEqualTo(madeHere);
  }

  @Test
  void aShardThatFailsIsReportedWithItsLog() throws Exception {
    Invoked failed =
        submit("--out=failed", "--shards=1", "--sbatch=--export=ALL,CTLDSIM_JAVA_OPTIONS=-Xwrong");
    assertThat(failed.status()).isEqualTo(2);
    assertThat(failed.stderr())
        .contains("ended without 6 of the 6 runs", "Unrecognized option: -Xwrong");
  }

  @Test
  void aRefusalOfSbatchIsPassedOn() throws Exception {
    Invoked refused = submit("--out=refused", "--sbatch=--partition=none");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.stderr()).contains("sbatch failed", "Invalid partition name specified");
  }
}
