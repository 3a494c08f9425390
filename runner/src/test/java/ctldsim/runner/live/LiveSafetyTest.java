package ctldsim.runner.live;

import static ctldsim.runner.live.RunningLive.MINIMAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ctldsim.runner.live.RunningLive.Started;
import ctldsim.simulation.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What docs/limits.md promises of a live cluster. */
@DisabledOnOs(OS.WINDOWS)
class LiveSafetyTest {
  private static final CommandResult DOWN =
      new CommandResult(
          1, "", "squeue: error: Unable to contact slurm controller (connect failure)\n");

  @TempDir Path folder;

  @Test
  void nothingThatAConfigurationOrAScenarioNamesRunsOrWritesOnTheHost() throws IOException {
    Path marker = folder.resolve("ran");
    Posix.writeProgram(folder.resolve("site"), "#!/bin/sh\ntouch " + marker + "\n");
    Files.writeString(
        folder.resolve("cluster.yaml"),
        """
        files:
          HERE/written: text
          slurm.conf: |
            ClusterName=site
            ResumeProgram=HERE/site
            SuspendProgram=HERE/site
            Prolog=HERE/site
            Epilog=HERE/site
            SuspendTime=60
            NodeName=c1 State=CLOUD
            PartitionName=main Nodes=ALL Default=YES
        programs:
          ResumeProgram: echo text >HERE/written; sbatch --wrap HERE/site
          SuspendProgram: HERE/site
          Epilog: scontrol write batch_script 1 HERE/written
        steps:
          - run: sbatch --wrap HERE/site
        """
            .replace("HERE", folder.toString()));

    try (RunningLive cluster =
        new RunningLive(folder, "cluster.yaml", "--execute", "--speed=600")) {
      cluster.run(
          """
          sbatch --wait --wrap true
          ctldsim-step '{await: {node: c1, has: POWERED_DOWN}, within: 1d}'
          sdiag | grep 'Jobs submitted: 1$'
          """);
    }

    assertThat(marker).doesNotExist();
    assertThat(folder.resolve("written")).doesNotExist();
  }

  @Test
  void withoutExecuteNoJobRunsAndNoCommandOfARealSlurmIsReached() throws IOException {
    Path real = Files.createDirectory(folder.resolve("real"));
    for (String name : List.of("sinfo", "sreport")) {
      Posix.writeProgram(real.resolve(name), "#!/bin/sh\n: >ran\n");
    }
    Posix.writeProgram(real.resolve("payload"), "#!/usr/bin/perl\nopen(F, '>', 'ran');\n");
    String script =
        "sinfo -h -o %D; sbatch -QW -t1 --wrap real/payload; sreport 2>&-; echo $?; exit 9";
    ProcessBuilder live =
        RunningLive.ctldsim(folder, List.of(MINIMAL, "--speed=0", "--", "sh", "-c", script));
    live.environment().merge("PATH", real.toString(), (old, first) -> first + ":" + old);

    CommandResult result = RunningLive.start(live).result();

    assertThat(result.stdout()).isEqualTo("4\n3\n");
    assertThat(result.exit()).isEqualTo(9);
    assertThat(result.stderr()).endsWith("warning: sreport is not modelled\n");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @Test
  void anotherUserCannotConnect() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    try (RunningLive cluster = new RunningLive(folder, MINIMAL)) {
      assertThat(
              PosixFilePermissions.toString(Files.getPosixFilePermissions(cluster.privateFolder())))
          .isEqualTo("rwx------");
      assumeTrue(
          cluster.call("test $(id -u) = 0 && command -v setpriv").exit() == 0,
          "only root can be another user");
      cluster.run("mkdir -m 755 copy; install -m 755 \"$(command -v squeue)\" copy/squeue");
      String asNobody = "setpriv --reuid=65534 --regid=65534 --clear-groups ";

      assertThat(cluster.call(asNobody + "sh -c 'exec \"$CTLDSIM_LIVE/bin/squeue\"'").stderr())
          .contains("Permission denied");
      assertThat(cluster.call(asNobody + "copy/squeue")).isEqualTo(DOWN);
      assertThat(cluster.run("copy/squeue")).contains("JOBID");
    }
  }

  @ParameterizedTest
  @CsvSource({"exit, 0", "INT, 130", "TERM, 143"})
  void theSessionIsSavedAndNoProcessOrFolderIsLeft(String end, int status) throws IOException {
    Posix.writeProgram(folder.resolve("prolog"), "#!/bin/sh\nsleep 9999 &\necho $! >of-program\n");
    RunningLive cluster =
        new RunningLive(
            folder,
            MINIMAL,
            "--execute",
            "--speed=10",
            "--program=Prolog=prolog",
            "--save=saved.yaml");
    cluster.run(
        """
        sbatch <<'END'
        #!/bin/sh
        perl -e 'setpgrp; sleep 9999' &
        echo $! >escaped
        env -i sleep 9999 &
        echo $! >unmarked
        echo $$ >script
        srun sh -c 'echo $$ >task; exec sleep 9999'
        END
        """);
    List<Long> processes =
        Stream.of("of-program", "escaped", "unmarked", "script", "task")
            .map(cluster::processIdIn)
            .toList();

    if (!end.equals("exit")) {
      RunningLive.start(
          new ProcessBuilder("sh", "-c", "kill -s " + end + " " + cluster.live.process().pid())
              .directory(folder.toFile()));
    }

    assertThat((end.equals("exit") ? cluster.end() : cluster.live.result()).exit())
        .isEqualTo(status);
    assertThat(cluster.text("saved.yaml")).contains("Submitted batch job 1");
    assertThat(processes).noneMatch(cluster::runs);
    assertThat(folder).isDirectoryNotContaining("glob:**/ctldsim-live*");
  }

  @Test
  void afterSigkillEveryCommandFailsAsWhenSlurmctldIsDown() {
    try (RunningLive cluster = new RunningLive(folder, MINIMAL)) {
      Started blocked = cluster.begin("exec srun --hold true");
      blocked.awaitStderr("queued and waiting");

      cluster.live.process().toHandle().destroyForcibly();

      assertThat(blocked.result().stderr()).endsWith("(connect failure)\n");
      List<Started> later =
          IntStream.range(0, 10).mapToObj(index -> cluster.begin("squeue")).toList();
      assertThat(later).extracting(Started::result).containsOnly(DOWN);
    }
  }
}
