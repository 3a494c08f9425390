package ctldsim.runner.live;

import static ctldsim.runner.live.RunningLive.CLOUD;
import static ctldsim.runner.live.RunningLive.MINIMAL;
import static ctldsim.runner.live.RunningLive.SCRIPTS;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import ctldsim.runner.cli.Main;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real programs in the place of a site's. */
@DisabledOnOs(OS.WINDOWS)
class LiveProgramsTest {
  @TempDir Path folder;

  @Test
  void aCloudsScriptsGoThroughAGoodBootAFailedOneAndARequeue() {
    try (RunningLive cluster =
        new RunningLive(
            folder,
            CLOUD,
            "--speed",
            "0",
            "--save",
            "saved.yaml",
            "--html",
            "page.html",
            "--program",
            "ResumeProgram=" + SCRIPTS.resolve("resume.sh"),
            "--program",
            "SuspendProgram=" + SCRIPTS.resolve("suspend.sh"),
            "--program",
            "ResumeFailProgram=" + SCRIPTS.resolve("suspend.sh"))) {
      cluster.run(
          """
          sbatch --wrap 'sleep 60'
          ctldsim-step 'await: {job: 1, state: RUNNING}'
          test "$(sinfo -h -n gpu1 -o %o)" = gpu1.example
          ctldsim-step 'advance: 20m'
          ctldsim-step 'expect: {node: gpu1, has: POWERED_DOWN}'
          """);
      assertThat(cluster.text("cloud.log")).isEqualTo("launched gpu1\nterminated gpu1\n");
      assertThat(cluster.text("resume.json"))
          .contains("\"job_id\":1,", "\"all_nodes_resume\":\"gpu1\"");

      cluster.run(
          """
          rm cloud.log
          echo gpu1 >sold-out
          sbatch --wrap 'sleep 6000'
          ctldsim-step 'advance: 5m'
          test "$(squeue -h -o %T)" = CONFIGURING
          ctldsim-step '{await: {job: 2, state: RUNNING, restarts: 1, nodes: gpu2}, within: 1h}'
          """);
      assertThat(cluster.text("cloud.log"))
          .isEqualTo("refused gpu1\nterminated gpu1\nlaunched gpu2\n");
    }

    assertThat(RunningLive.read(folder.resolve("page.html")))
        .contains("ResumeProgram", "gpu2")
        .containsPattern("\"time\": ?0,[^}]*sbatch");
    assertThat(RunningLive.read(folder.resolve("saved.yaml")))
        .contains("start: gpu2", "stdout: CONFIGURING")
        .doesNotContain("differs");
    Scenario saved = new ScenarioReader(HostFiles.ANYWHERE).read(folder.resolve("saved.yaml"));
    assertThat(new ScenarioRun(saved).play().problem()).isEmpty();
  }

  @Test
  void aPrologThatFailsDrainsItsNodeAndAnEpilogLearnsTheJobsExit() throws IOException {
    Posix.writeProgram(folder.resolve("prolog"), "#!/bin/sh\ntest \"$SLURMD_NODENAME\" != node2\n");
    Posix.writeProgram(
        folder.resolve("epilog"), "#!/bin/sh\necho \"$SLURM_JOB_EXIT_CODE2\" >>ended\n");

    try (RunningLive cluster =
        new RunningLive(
            folder, MINIMAL, "--speed=0", "--program=Prolog=prolog", "--program=Epilog=epilog")) {
      assertThat(cluster.call("sbatch --wait --wrap 'exit 3'").exit()).isEqualTo(3);
      assertThat(cluster.text("ended")).isEqualTo("3:0\n");

      cluster.run("sbatch -w node2 --wrap true; ctldsim-step 'advance: 1m'");
      assertThat(cluster.run("sinfo -hR -o '%N %E'")).isEqualTo("node2 Prolog error\n");
    }
  }

  @Test
  void aRebootIsUpToItsProgramAndAHealthCheckDrainsItsNode() throws IOException {
    Posix.writeProgram(
        folder.resolve("reboot"),
        """
        #!/bin/sh
        test "$SLURM_NODE_NAME" = node2 || ctldsim-step "start: $SLURM_NODE_NAME"
        """);
    Posix.writeProgram(
        folder.resolve("check"),
        """
        #!/bin/sh
        test ! -e "$SLURMD_NODENAME.bad" || scontrol update nodename="$SLURMD_NODENAME" state=drain reason=fan
        """);
    try (RunningLive cluster =
        new RunningLive(
            folder,
            MINIMAL,
            "--speed=0",
            "--set=RebootProgram=/reboot",
            "--set=HealthCheckProgram=/check",
            "--set=HealthCheckInterval=300",
            "--program=RebootProgram=reboot",
            "--program=HealthCheckProgram=check")) {
      cluster.run("scontrol reboot node[1-2]; ctldsim-step 'advance: 2m'");
      assertThat(cluster.run("sinfo -hR -o '%N %E'"))
          .isEqualTo("node2 reboot requested : reboot issued : reboot timed out\n");
      cluster.run("touch node1.bad; ctldsim-step 'advance: 5m'");
      assertThat(cluster.run("sinfo -h -n node1 -o '%T %E'")).isEqualTo("drained fan\n");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --speed=0 --execute         | --execute needs a clock that runs
      --speed=-1                  | --speed must be from 0
      --program=Prolog            | --program needs KEY=PATH
      --program=MailProg=/bin/sh  | --program cannot stand for MailProg
      --program=Prolog=missing    | there is no such program
      --program=Prolog=pom.xml    | is not executable
      one two                     | live takes one cluster
      """)
  void wrongOptionsAreRefusedBeforeAnythingRuns(String options, String complaint) {
    List<String> words = Lists.newArrayList(Splitter.on(' ').split("live " + options));
    words.addAll(List.of("--", "touch", folder.resolve("ran").toString()));

    String said =
        Printer.capture(
            err ->
                assertThat(Main.run(new Terminal(err, err), words.toArray(String[]::new)))
                    .isEqualTo(2));

    assertThat(said).contains(complaint);
    assertThat(folder).isEmptyDirectory();
  }
}
