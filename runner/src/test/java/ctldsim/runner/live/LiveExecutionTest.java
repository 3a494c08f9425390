package ctldsim.runner.live;

import static ctldsim.runner.live.RunningLive.CLOUD;
import static ctldsim.runner.live.RunningLive.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.live.RunningLive.Started;
import ctldsim.simulation.CommandResult;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Jobs that really run. */
@DisabledOnOs(OS.WINDOWS)
class LiveExecutionTest {
  private static RunningLive cluster;

  @BeforeAll
  static void start(@TempDir Path folder) {
    cluster =
        new RunningLive(folder, CLOUD, "--execute", "--speed", "60", "--set", "SuspendTime=100000");
  }

  @AfterAll
  static void end() {
    assertThat(cluster.end().exit()).isZero();
  }

  private static String submit(String arguments) {
    return cluster.run("sbatch --parsable " + arguments).strip();
  }

  private static String shownAfter(String job, String state) {
    cluster.run("ctldsim-step '{await: {job: " + job + ", state: " + state + "}, within: 3h}'");
    return cluster.run("scontrol show job " + job);
  }

  @Test
  void aBatchScriptGetsItsVariablesFolderAndFilesAndItsExitEndsTheJob() {
    cluster.run("mkdir there");
    String job =
        submit(
            """
            --gres=gpu:2 -n2 -D there -o %x.out -e errors/%x -J real --export=GIVEN=yes <<'END'
            #!/bin/sh
            echo "$GIVEN ${PWD##*/} $CUDA_VISIBLE_DEVICES"
            srun -l printenv SLURM_PROCID | sort
            echo trouble >&2
            exit 7
            END
            """);

    assertThat(shownAfter(job, "FAILED")).contains("ExitCode=7:0");
    assertThat(cluster.text("there/real.out")).isEqualTo("yes there 0,1\n0: 0\n1: 1\n");
    assertThat(cluster.text("there/errors/real")).isEqualTo("trouble\n");
  }

  @Test
  void anyBytesPassThroughSrunAndAnyWordsReachItsTasks() {
    cluster.run("head -c 3000000 /dev/urandom >bytes; srun cat <bytes | cmp - bytes");

    assertThat(cluster.run("echo each | srun -n2 cat")).isEqualTo("each\neach\n");
    assertThat(cluster.run("srun printf '<%s>' '' 'a  b' \"it's\" 'x\ny' Grüße"))
        .isEqualTo("<><a  b><it's><x\ny><Grüße>");
  }

  @Test
  void eachComponentOfAStepRunsItsOwnProgramAndTheRanksGoOn() {
    assertThat(cluster.run("srun -l -n2 echo first : -n1 printenv SLURM_PROCID | sort"))
        .isEqualTo("0: first\n1: first\n2: 2\n");
  }

  @Test
  void anEndlessStreamEndsWithItsReader() {
    assertThat(cluster.run("yes | srun -J endless cat | head -n 1")).isEqualTo("y\n");

    eventually(() -> cluster.run("squeue -h -n endless").isEmpty());
  }

  @Test
  void aProgramThatIsMissingFailsAsInSlurm() {
    CommandResult result = cluster.call("srun no-such-program");

    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.stderr()).contains("execve(): no-such-program: No such file or directory");
  }

  @Test
  void aCancelSignalsTheWholeGroup() {
    String job = submit("--wrap 'sleep 9999 & echo $! >child; wait'");
    long child = cluster.processIdIn("child");

    cluster.run("scancel " + job);

    assertThat(shownAfter(job, "CANCELLED")).contains("ExitCode=0:15");
    eventually(() -> !cluster.runs(child));
  }

  @Test
  void aSuspendedJobsProcessesAreStoppedUntilItIsResumed() {
    String job = submit("--wrap 'sleep 9999 & echo $! >paused; wait'");
    String state = "grep ^State /proc/" + cluster.processIdIn("paused") + "/status";

    cluster.run("scontrol suspend " + job);
    eventually(() -> cluster.run(state).contains("stopped"));
    cluster.run("scontrol resume " + job);
    eventually(() -> cluster.run(state).contains("sleeping"));

    cluster.run("scancel " + job);
  }

  @Test
  void aTimeLimitKillsWhatIgnoresSigterm() {
    String job = submit("-o stubborn.out --wrap 'trap \"\" TERM; echo $$ >stubborn; sleep 9999'");
    long script = cluster.processIdIn("stubborn");

    cluster.run("CTLDSIM_USER=root scontrol update JobId=" + job + " TimeLimit=1");

    shownAfter(job, "TIMEOUT");
    assertThat(cluster.runs(script)).isFalse();
    assertThat(cluster.text("stubborn.out")).contains("DUE TO TIME LIMIT");
  }

  @Test
  void aLostMachineKillsItsProcesses() {
    String job = submit("--no-requeue -w gpu8 --wrap 'echo $$ >lost; sleep 9999'");
    long script = cluster.processIdIn("lost");

    cluster.run("ctldsim-step 'stop: gpu8'");

    shownAfter(job, "NODE_FAIL");
    assertThat(cluster.runs(script)).isFalse();
  }

  @Test
  void ctrlCAgainAndAgainEndsAStep() {
    Started srun = cluster.begin("exec srun sh -c 'echo $$ >interrupted; sleep 9999'");
    long task = cluster.processIdIn("interrupted");

    eventually(
        () -> {
          cluster.call("kill -s INT " + srun.process().pid());
          return !srun.process().isAlive();
        });

    assertThat(srun.result().stderr()).contains("one more within 1 sec to abort", "sending Ctrl-C");
    assertThat(cluster.runs(task)).isFalse();
  }

  @Test
  void aStepDoesNotOutliveAnSrunThatIsKilled() {
    Started srun = cluster.begin("exec srun sh -c 'echo $$ >orphan; sleep 9999'");
    long task = cluster.processIdIn("orphan");

    srun.process().destroyForcibly();

    eventually(() -> !cluster.runs(task));
  }
}
