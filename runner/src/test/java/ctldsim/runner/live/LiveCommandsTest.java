package ctldsim.runner.live;

import static ctldsim.runner.live.RunningLive.MINIMAL;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.live.RunningLive.Started;
import ctldsim.simulation.CommandResult;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Slurm's commands on a clock that stands still, where nothing really runs. */
@DisabledOnOs(OS.WINDOWS)
class LiveCommandsTest {
  private static RunningLive cluster;

  @BeforeAll
  static void start(@TempDir Path folder) {
    cluster = new RunningLive(folder, MINIMAL, "--speed", "0");
  }

  @AfterAll
  static void end() {
    assertThat(cluster.end().exit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a  b", "it's \"so\"", "two\nlines\n", "Grüße 日本 🙂", "$(id) `id` \\n %s *", "-n"})
  void argumentsAndVariablesArriveAsTheyWere(String text) {
    String word = Posix.quoted(text);

    assertThat(
            cluster.run(
                "squeue -h -o '<%k>' -j \"$(sbatch --parsable -H --wrap true --comment "
                    + word
                    + ")\""))
        .isEqualTo("<" + text + ">\n");
    assertThat(cluster.run("GIVEN=" + word + " srun sh -c 'echo \"<$GIVEN>\"'"))
        .isEqualTo("<" + text + ">\n");
  }

  @Test
  void anInterpretedScriptReplacesOnlyFilesOfItsOwn() {
    String printed =
        cluster.run(
            """
            echo precious >results.csv
            srun sh -c 'echo first >own; echo second >own; echo new >results.csv; cat results.csv'
            cat own results.csv
            """);

    assertThat(printed).isEqualTo("new\nsecond\nprecious\n");
  }

  @Test
  void fiftyCallersAtOnceGetWholeAnswersOfTheirOwn() {
    List<Started> callers =
        IntStream.range(0, 50)
            .mapToObj(index -> cluster.begin("scontrol show hostnames 'c" + index + "-[1-2000]'"))
            .toList();

    for (int index = 0; index < callers.size(); index++) {
      String prefix = "c" + index + "-";
      String names =
          IntStream.rangeClosed(1, 2000)
              .mapToObj(number -> prefix + number + "\n")
              .collect(joining());
      assertThat(callers.get(index).result()).isEqualTo(new CommandResult(0, names, ""));
    }
  }

  @Test
  void aScriptComesFromTheCallersFolderOrStdinAndItsOutputIsARealFile() {
    cluster.run(
        """
        mkdir 'a b' && cd 'a b'
        printf '#!/bin/sh\\necho "$1 in ${PWD##*/}"; /bin/sleep 600\\n' >job.sh
        sbatch --wait -o file.out job.sh file
        sbatch --wait -o stdin.out <job.sh
        bash -c 'sbatch --wait -o pipe.out <(cat job.sh) pipe'
        """);

    assertThat(cluster.text("a b/file.out")).isEqualTo("file in a b\n");
    assertThat(cluster.text("a b/pipe.out")).isEqualTo("pipe in a b\n");
    assertThat(cluster.text("a b/stdin.out")).isEqualTo(" in a b\n");
  }

  @Test
  void timeMovesOnlyForAStepOrACommandThatBlocks() {
    String times =
        cluster.run(
            """
            srun date +%s
            ctldsim-step 'advance: 10m'
            srun date +%s
            srun sh -c 'sleep 3000; date +%s'
            """);

    List<Long> moments = times.lines().map(Long::parseLong).toList();
    assertThat(moments)
        .containsExactly(moments.get(0), moments.get(0) + 600, moments.get(0) + 3600);
  }

  @Test
  void datesAreInTheCallersZoneAndNumbersAreUnixTime() {
    String job = cluster.run("sbatch --parsable -H --wrap true").strip();
    String local = cluster.run("squeue -h -o %V -j " + job).strip();
    long unix = OffsetDateTime.parse(local + "+09:00").toEpochSecond();

    assertThat(cluster.run("SLURM_JSON=compact squeue --json -j " + job))
        .contains("\"submit_time\":{\"set\":true,\"infinite\":false,\"number\":" + unix + "}");
  }

  @Test
  void theCallerIsTheOwnerUnlessItNamesAnotherUser() {
    String whose = "squeue -h -o '%u %U' -j \"$(sbatch --parsable -H --wrap true)\"";

    assertThat(cluster.run(whose)).isEqualTo(cluster.run("echo \"$(id -un) $(id -u)\""));
    assertThat(cluster.run("export CTLDSIM_USER=user2; " + whose)).isEqualTo("user2 61002\n");
  }

  @Test
  void aBlockedCommandHoldsUpNoOtherAndCtrlCRevokesItsJob() {
    Started waiting = cluster.begin("exec srun --hold -J interrupted true");
    waiting.awaitStderr("queued and waiting");
    assertThat(cluster.run("squeue -h -n interrupted -o %T")).isEqualTo("PENDING\n");

    cluster.signal("INT", waiting);

    assertThat(waiting.result().stderr()).contains("has been revoked");
    assertThat(waiting.result().exit()).isEqualTo(1);
    assertThat(cluster.run("squeue -h -n interrupted")).isEmpty();
  }

  /** bash is the sh of macOS and of many a Linux. */
  @Test
  void theCommandsWorkUnderBashToo() {
    String bash = "exec bash --posix \"$CTLDSIM_LIVE/bin/";
    Started waiting = cluster.begin(bash + "salloc\" --hold true");
    waiting.awaitStderr("queued and waiting");
    cluster.signal("TERM", waiting);

    assertThat(waiting.result().stderr()).endsWith("has been revoked\n");
    assertThat(cluster.call("echo '#!/bin/sh' | " + bash + "sbatch\" -Q"))
        .isEqualTo(new CommandResult(0, "", ""));
    assertThat(cluster.run("sinfo -h -p main -o %D <&- 2>&-")).isEqualTo("4\n");
    assertThat(cluster.call(bash + "sinfo\" -h -p main -o %D <&- 2>&-"))
        .isEqualTo(new CommandResult(0, "4\n", ""));
  }

  @Test
  void slurmsRefusalAStepThatFailsAndWrongInputStayApart() {
    assertThat(cluster.call("sbatch -p none --wrap true"))
        .satisfies(result -> assertThat(result.stderr()).contains("Invalid partition name"))
        .extracting(CommandResult::exit)
        .isEqualTo(1);
    assertThat(cluster.call("ctldsim-step 'expect: {node: node1, state: DOWN}'"))
        .satisfies(result -> assertThat(result.stderr()).contains("expected DOWN"))
        .extracting(CommandResult::exit)
        .isEqualTo(1);
    assertThat(cluster.call("ctldsim-step 'advnce: 1m'"))
        .satisfies(result -> assertThat(result.stderr()).contains("did you mean advance"))
        .extracting(CommandResult::exit)
        .isEqualTo(2);
  }

  @Test
  void aProgramMayEditTheConfigurationAndABadEditChangesNothing() {
    cluster.run(
        """
        echo 'PartitionName=extra Nodes=node1' >"${SLURM_CONF%/*}/extra.conf"
        echo 'Include extra.conf' >>"$SLURM_CONF"
        test -z "$(sinfo -h -p extra)"
        CTLDSIM_USER=root scontrol reconfigure
        echo 'Nonsense=1' >"${SLURM_CONF%/*}/extra.conf"
        """);

    CommandResult refused = cluster.call("CTLDSIM_USER=root scontrol reconfigure");

    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.stderr()).contains("extra.conf:1", "Nonsense");
    assertThat(cluster.run("sinfo -h -p extra -o %N")).isEqualTo("node1\n");
    assertThat(RunningLive.read(Path.of(MINIMAL, "slurm.conf"))).doesNotContain("extra");
  }

  @Test
  void aScriptThatDoesNotLoadLeavesTheControllerAsItIs(@TempDir Path folder) {
    RunningLive site =
        new RunningLive(
            folder, Path.of(MINIMAL).resolveSibling("submit-policy").toString(), "--speed", "0");
    site.run(
        """
        echo 'PartitionName=extra Nodes=ALL' >>"$SLURM_CONF"
        echo 'if then' >"${SLURM_CONF%/*}/job_submit.lua"
        """);

    CommandResult refused = site.call("CTLDSIM_USER=root scontrol reconfigure");

    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.stderr()).contains("job_submit.lua:1");
    assertThat(site.run("sinfo -h -o %R")).isNotEmpty().doesNotContain("extra");
    site.end();
  }
}
