package ctldsim.runner.shell;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import ctldsim.commands.table.Commands;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.ExpectedText;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.Overrides;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
  private static final Path CLOUD = Path.of("../conf/cloud-gpu");
  private static final Pattern PROMPT = Pattern.compile("\\[[\\d:-]+] \\w+[#$] ");

  @TempDir Path folder;

  private final StringWriter screen = new StringWriter();
  private Shell shell = open(CLOUD);

  private Shell open(Path cluster) {
    Printer both = new Printer(new PrintWriter(screen), false);
    return new Shell(
        new ClusterReader(HostFiles.ANYWHERE).read(cluster, Overrides.NONE),
        cluster,
        ScenarioWriter.forCluster(cluster, HostFiles.ANYWHERE),
        new Terminal(both, both));
  }

  private String type(String... lines) {
    screen.getBuffer().setLength(0);
    shell.readAll(List.of(lines).iterator());
    return screen.toString();
  }

  private String saveAndRun() throws IOException {
    Path file = folder.resolve("saved.yaml");
    assertThat(type("save " + file)).isEqualTo("Saved " + file + ".\n");
    assertThat(ctldsim("run", file).stdout()).endsWith("1 passed, 0 failed\n");
    return Files.readString(file);
  }

  @Test
  void nextGoesFromEventToEventUntilNoneIsLeft() {
    type("sbatch --wrap 'sleep 60'");
    assertThat(type("next")).isEqualTo("00:00:03  job 1 is given gpu1 (CONFIGURING)\n");
    assertThat(shell.prompt()).isEqualTo("[00:00:03] root# ");
    type("advance 1h");
    assertThat(type("next")).startsWith("Nothing more");
    assertThat(shell.prompt()).startsWith("[01:00:03]");
  }

  @Test
  void undoPassesOverWhatOnlyLooked() {
    type("sbatch --wrap 'sleep 600'", "advance 2m", "scancel 1", "squeue", "why job 1");
    assertThat(type("undo", "squeue -h -o %T")).isEqualTo("Took back: scancel 1\nRUNNING\n");
    assertThat(type("undo", "undo", "squeue -h", "undo"))
        .endsWith("'sleep 600'\nctldsim: error: there is nothing to take back\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "srun --pty bash",
        "srun -p gpu --pty /bin/zsh -l",
        "srun --pty $SHELL",
        "SLURM_NTASKS=1 srun bash",
        "salloc",
        "salloc -N 1 --time 10",
        "salloc -N1 srun --pty bash"
      })
  void anInteractiveShellIsRefusedWithAHint(String line) {
    assertThat(type(line)).contains("an interactive shell", "hint: end the line with &");
    assertThat(shell.prompt()).isEqualTo("[00:00:00] root# ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "srun --pty bash &",
        "srun --pty hostname",
        "srun -J bash echo bash",
        "srun bash -c hostname",
        "salloc --no-shell",
        "salloc --exclusive hostname"
      })
  void aCommandThatNeedsNoKeyboardGetsItsJob(String line) {
    assertThat(type(line)).doesNotContain("error");
    assertThat(type("squeue -h -t all -o %i")).isEqualTo("1\n");
  }

  @Test
  void theUsersNameStandsForUserWhereAShellWouldPutIt() throws IOException {
    type("sbatch -H --wrap true", "user user1", "sbatch -H -J '$USER' --wrap true");
    for (String word : List.of("$USER", "\"${USER}\"", "$(whoami)")) {
      assertThat(type("squeue -h -o '%i %j' -u " + word)).isEqualTo("2 $USER\n");
    }
    assertThat(type("squeue -h -n \\$USER -o \"'$USER'\"")).isEqualTo("'user1'\n");
    assertThat(type("squeue -h -n $NAME")).contains("note: $NAME is passed on as text");
    saveAndRun();
  }

  @Test
  void saveReplacesOnlyAnEarlierSession() throws IOException {
    Path own = Files.writeString(folder.resolve("own.yaml"), "steps: []\n");
    assertThat(type("save " + own)).contains("is no saved session");
    assertThat(own).hasContent("steps: []");

    saveAndRun();
    type("sinfo");
    assertThat(saveAndRun()).contains("run: sinfo");

    shell = open(folder.resolve("saved.yaml"));
    assertThat(type("save " + folder.resolve("saved.yaml"))).contains("would overwrite the input");
  }

  @Test
  void noMistakeEndsItOrMovesTheClock() throws IOException {
    for (String mistake :
        List.of(
            "sqeue",
            "advance",
            "advance soon",
            "sbatch 'open",
            "sdiag",
            "await {job: 9, state: RUNNING}",
            "await {job",
            "{}",
            "{run: [a]}",
            "stop nowhere",
            "start controller",
            "set Nonsense=1",
            "set =",
            "slurm 20.02",
            "load missing.sh",
            "save /",
            "help nothing",
            "user a b",
            "&",
            "undo 2",
            "why node gpu[",
            "srun --begin=now+900days true",
            "\0")) {
      assertThat(type(mistake))
          .as(mistake)
          .containsPattern("error|failed|unsupported")
          .doesNotContain("internal error");
      assertThat(shell.prompt()).as(mistake).isEqualTo("[00:00:00] root# ");
    }
    assertThat(type("sbatch --wrap true")).isEqualTo("Submitted batch job 1\n");
    saveAndRun();
  }

  @Test
  void everyKindOfStepIsSavedAndPasses() throws IOException {
    Path script =
        Files.writeString(folder.resolve("job.sh"), "#!/bin/sh\necho \"a: #b\"\nsleep 600\n");
    String seen =
        type(
            "load " + script,
            "user user1",
            "sbatch job.sh",
            "srun hostname &",
            "user root",
            "- await: {job: 1, state: RUNNING}",
            "expect {node: gpu1, has: [MIXED]}",
            "cat slurm-1.out",
            "write other.sh",
            "#!/bin/sh",
            "  python train.py",
            "END",
            "{run: sbatch other.sh, runtime: 2h}",
            "say 10:00 # is text",
            "advance 10s",
            "hang gpu1",
            "continue gpu1",
            "restart controller",
            "stop gpu1",
            "next",
            "squeue",
            "scancel 99",
            "why job 1",
            "restart controller clean");
    assertThat(seen)
        .contains("\ngpu1\n", "\na: #b\n", "Submitted batch job 3")
        .doesNotContain("ctldsim: error");
    assertThat(saveAndRun())
        .contains(
            "user: user1", "background: true", "runtime: 2h", "stdout: Submitted batch job 1");
  }

  @Test
  void aChangeReplaysTheStoryAndCanBeUndone() throws IOException {
    type(
        "sbatch --gres=gpu:2 --wrap 'sleep 600'",
        "await {job: 1, state: RUNNING}",
        "set nodes.gpu1.gpus={count: 3}");
    assertThat(type("why job 1")).contains("is PENDING", "(3 < 4)");
    assertThat(saveAndRun()).contains("nodes.gpu1.gpus");
    assertThat(type("undo", "why job 1")).contains("is RUNNING", "IDX:0-1");
    assertThat(type("slurm 26.05", "why job 1")).contains("runs with no device bound");
  }

  @Test
  void aSitesOwnFilesAreSavedWithWhatTheyInclude() throws IOException {
    Files.writeString(
        folder.resolve("site.conf"),
        "SelectType=select/cons_res\nGresTypes=gpu\nInclude nodes.conf\nPartitionName=p Nodes=ALL Default=YES\n");
    Files.writeString(folder.resolve("nodes.conf"), "NodeName=n1 Gres=gpu:2\n");
    shell = open(folder.resolve("site.conf"));
    assertThat(type("srun --gres=gpu:2 printenv CUDA_VISIBLE_DEVICES")).isEqualTo("0,1\n");
    assertThat(saveAndRun()).contains("lenient: true", "nodes.conf:", "AutoDetect=nvidia");
  }

  @Test
  void aScenariosMachinesAndCloudAreSaved() throws IOException {
    shell = open(Path.of("../scenarios/why/machines.yaml"));
    assertThat(type("scontrol power up none,short", "advance 1m", "why node none,short"))
        .contains("sold out", "It has 1 GPU");
    saveAndRun();
  }

  @Test
  void exitEndsIt() {
    assertThat(type("exit", "sinfo")).isEmpty();
  }

  @Test
  void theExampleInEachCommandsHelpRuns() {
    type("sbatch --wrap 'echo hello'", "advance 2m");
    for (String name : Commands.names()) {
      String example = Iterables.getLast(type("help " + name).lines().toList()).strip();
      assertThat(example).startsWith(name + " ").doesNotContain("--help");
      assertThat(type(example)).as(example).doesNotContain("ctldsim:", "unrecognized", "nvalid");
    }
  }

  @Test
  void completionKnowsCommandsOptionsJobsAndNodes() {
    type("sbatch --wrap true");
    assertThat(Completions.after(List.of(), "s", shell.simulation())).contains("sbatch", "save");
    assertThat(Completions.after(List.of("sbatch"), "--g", shell.simulation())).contains("--gres");
    assertThat(Completions.after(List.of("why", "job"), "", shell.simulation()))
        .containsExactly("1");
    assertThat(Completions.after(List.of("scontrol"), "", shell.simulation())).contains("requeue");
    assertThat(Completions.after(List.of("scontrol", "update"), "nodename=g", shell.simulation()))
        .contains("nodename=gpu8");
  }

  /** A block of the manual that begins with the shell's prompt is a session on the example. */
  @Test
  void theSessionsInTheManualAreTrue() throws IOException {
    String pages =
        Files.readString(Path.of("../README.md"))
            + Files.readString(Path.of("../docs/why-and-shell.md"));
    List<String> sessions =
        Pattern.compile("(?ms)^```text\n(?:\\$ [^\n]*\n)?(\\[00:00:00] .*?)^```")
            .matcher(pages)
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(sessions).hasSizeGreaterThan(1);
    for (String session : sessions) {
      shell = open(CLOUD);
      StringBuilder actual = new StringBuilder();
      for (String line :
          session.lines().filter(each -> PROMPT.matcher(each).lookingAt()).toList()) {
        String typed = PROMPT.matcher(line).replaceFirst("");
        actual.append(shell.prompt()).append(typed).append('\n').append(type(typed));
      }
      ExpectedText shown = ExpectedText.of(session);
      assertThat(String.join("\n", shown.fittedTo(actual.toString()).lines()))
          .isEqualTo(String.join("\n", shown.lines()));
    }
  }
}
