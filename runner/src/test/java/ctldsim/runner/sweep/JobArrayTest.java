package ctldsim.runner.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.cli.ChildProcess;
import ctldsim.runner.cli.Invoked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code sweep --submit} asks of stand-ins for sbatch and squeue. SubmitIT has real ones. */
class JobArrayTest {
  private static final Path SMALL = Path.of("src/test/resources/sweep");

  @TempDir Path folder;

  @BeforeEach
  void makeStandIns() throws IOException {
    Files.copy(SMALL.resolve("two-jobs.swf"), folder.resolve("trace"));
    Files.copy(SMALL.resolve("cluster.yaml"), folder.resolve("cluster.yaml"));
    standIn("sbatch", "echo \"$*\" >>submitted; echo \"$(wc -l <submitted);far\"");
    standIn("squeue", "case $* in *--clusters=far) [ ! -e submitted ] || echo 1 ;; esac");
  }

  private void standIn(String name, String body) throws IOException {
    Path program = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + body + "\n");
    Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
  }

  private Invoked submit(String variable, String options) throws Exception {
    String sweep = "; ctldsim sweep trace --cluster cluster.yaml --out out --submit --no-wait ";
    return ChildProcess.run(folder, "export PATH=\"$PWD:$PATH\" " + variable + sweep + options);
  }

  private List<String> submitted() throws IOException {
    return Files.readAllLines(folder.resolve("submitted"));
  }

  @ParameterizedTest
  @CsvSource({"'', --sbatch=--clusters=far", "'', --sbatch=-Mfar", "SBATCH_CLUSTERS=far, ''"})
  void aJobOnAnotherClusterIsFoundAgain(String variable, String option) throws Exception {
    Files.writeString(folder.resolve("submitted"), "earlier\n");

    assertThat(submit(variable, option).stderr()).contains("job 1 is still at work");
    assertThat(submitted()).containsExactly("earlier");
  }

  @Test
  void moreShardsThanAnArrayHoldsAreSplitAndTakeTurnsUnderAThrottle() throws Exception {
    assertThat(submit("", "--seeds 1003 --shards 1003 --throttle 4").status()).isZero();

    assertThat(submitted())
        .satisfiesExactly(
            first -> assertThat(first).contains("--array=0-1000%4 ").doesNotContain("afterany"),
            second -> assertThat(second).contains("--array=0-1%4 ", "--dependency=afterany:1 "));
    Invoked lastShard =
        ChildProcess.run(folder, "SLURM_ARRAY_TASK_ID=1 sh out/slurm/shard-1001.sh");
    assertThat(lastShard.status()).as(lastShard.stderr()).isZero();
    assertThat(submit("", "--seeds 1003 --shards 1003").stderr()).contains("has 1 of 1003 runs");
    assertThat(submitted()).last().asString().contains("--array=0 ");
  }

  @Test
  void anOptionThatTheSweepSetsItselfGetsAWarning() throws Exception {
    assertThat(submit("", "--sbatch=--job-name=mine").stderr())
        .contains("warning: --job-name=mine has no effect");
  }

  @Test
  void aScriptOfTheUsersIsNotReplaced() throws Exception {
    Path own = Files.createDirectories(folder.resolve("out/slurm")).resolve("shard.sh");
    Files.writeString(own, "mine");

    assertThat(submit("", "").status()).isEqualTo(2);
    assertThat(own).hasContent("mine");
  }
}
