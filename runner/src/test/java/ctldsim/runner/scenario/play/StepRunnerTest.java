package ctldsim.runner.scenario.play;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepRunnerTest {
  private static final String CLUSTER =
      """
      files:
        slurm.conf: |
          NodeName=n1
          PartitionName=main Nodes=ALL Default=YES
      steps:
        - run: sbatch --wrap 'sleep 100000'
        - await: {job: 1, state: RUNNING}
      """;

  private static Verdict play(String steps) {
    String text = CLUSTER + steps.indent(2);
    return new ScenarioRun(new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("a.yaml"), text))
        .tellingStory()
        .play();
  }

  private static String complaint(Outcome outcome, String steps) {
    Verdict verdict = play(steps);
    assertThat(verdict.outcome()).as("%s", verdict.problem()).isEqualTo(outcome);
    return Diagnostics.text("failed", verdict.problem().orElseThrow());
  }

  @Test
  void outputThatLastsOneQuietSecondIsNotMissed() {
    assertThat(play("- await: squeue -h -o %M\n  stdout: 1:07:43\n  within: 1d").problem())
        .isEmpty();
  }

  @Test
  void testingAConditionChangesNothing() {
    Verdict polled = play("- await: squeue -h -o %T\n  stdout: ''\n  within: 2d");
    Verdict unseen = play("- advance: 100010s");

    assertThat(logOf(polled)).isNotEmpty().isEqualTo(logOf(unseen));
  }

  private static List<StoryLine> logOf(Verdict verdict) {
    return verdict.story().stream().filter(line -> line.kind() == StoryLine.Kind.LOG).toList();
  }

  @Test
  void anAwaitThatTimesOutTellsTheLastValueSinceWhenAndTheJobsEvents() {
    assertThat(complaint(Outcome.FAILED, "- await: {job: 1, state: FAILED}\n  within: 2d"))
        .contains(
            "a.yaml:8: failed: at 2-00:00:0",
            "9 |     within: 2d",
            "unchanged since 1-03:46:4",
            "state: expected FAILED, found COMPLETED",
            "the last events of job 1:");
  }

  @Test
  void anAwaitFailsIfItHoldsTooSoon() {
    assertThat(complaint(Outcome.FAILED, "- await: {node: n1, has: ALLOCATED}\n  after: 5s"))
        .contains("holds after 0s, which is sooner than 5s", "the last events of n1:");
  }

  @Test
  void anAwaitEndsWhenADeepQueueHasDrained() {
    String steps =
        """
        - run: scancel 1
        - run: srun sh -c 'for i in $(seq 120); do sbatch --wrap "sleep 57"; done'
        - await: squeue -h -o %i
          stdout: ''
          within: 1d
        - expect: {job: 122, state: COMPLETED}
        - run: scontrol show job 122
        """;

    assertThat(play(steps).problem()).isEmpty();
  }

  @Test
  void aRefusedSubmissionListsNoRegistration() {
    assertThat(complaint(Outcome.FAILED, "- run: sbatch -p none --wrap true"))
        .contains("invalid partition", "job 1 is submitted")
        .doesNotContain("regist", "slurmd");
  }

  @Test
  void fragmentsOfStderrAreChecked() {
    String step = "- run: sbatch -p none --wrap true\n  exit: 1\n  stderr_contains: ";

    assertThat(play(step + "invalid partition").problem()).isEmpty();
    assertThat(complaint(Outcome.FAILED, step + "[partition, account]"))
        .contains("stderr does not contain: account", "stderr was:")
        .doesNotContain("contain: partition");
  }

  @Test
  void aJobsPartitionCpusAndTimeLimitAreCheckedAlsoAfterItIsPurged() {
    String steps =
        """
        - run: sbatch -t 90 --wrap true
        - expect: {job: 1, partition: main, cpus: 1, time_limit: UNLIMITED}
        - expect: {job: 2, state: PENDING, partition: main, cpus: 1, time_limit: 90m}
        - advance: 2d
        - expect: {job: 2, state: COMPLETED, partition: main, cpus: 1, time_limit: "1:30:00"}
        """;

    assertThat(play(steps).problem()).isEmpty();
    assertThat(
            complaint(
                Outcome.FAILED, "- expect: {job: 1, partition: gpu, cpus: 2, time_limit: 1h}"))
        .contains(
            "partition: expected gpu, found main",
            "cpus: expected 2, found 1",
            "time_limit: expected 01:00:00, found UNLIMITED");
  }

  @Test
  void yamlsTrapsGetHints() {
    assertThat(complaint(Outcome.FAILED, "- run: squeue -h -o %.4i\n  stdout: |\n       1"))
        .contains("|2");
    assertThat(complaint(Outcome.FAILED, "- run: squeue -h -o \"%i \"#%i\n  stdout: 1 #1"))
        .contains("start of a comment");
  }

  @Test
  void variablesBeforeACommandReachIt() {
    String steps = "- advance: 2d\n- run: WORD=hi srun printenv WORD\n  stdout: hi";

    assertThat(play(steps).problem()).isEmpty();
  }

  @Test
  void aCommandThatWouldNeverEndFails() {
    assertThat(complaint(Outcome.FAILED, "- run: srun sleep infinity"))
        .contains("would never end", "background: true");
  }

  @Test
  void aMisspeltNameIsWrongInput() {
    assertThat(complaint(Outcome.INVALID, "- expect: {no_log: error, of: n2}"))
        .contains("did you mean n1?");
    assertThat(complaint(Outcome.INVALID, "- stop: n2")).contains("a.yaml:8:", "no node n2");
    assertThat(complaint(Outcome.INVALID, "- run: sqeue"))
        .contains("a.yaml:8:", "did you mean squeue?");
  }

  @Test
  void aWrittenFileIsReadOnlyAtTheNextStartAndItsErrorsPointAtItsText() {
    assertThat(
            complaint(
                Outcome.INVALID,
                "- write: slurm.conf\n  text: |\n    KilWait=5\n- advance: 1m\n- restart: controller"))
        .contains("a.yaml:10:", "KilWait");
  }

  @Test
  void whatEndsWhileTheControllerIsDownArrivesAtItsStart() {
    String steps =
        """
        - stop: controller
        - advance: 2d
        - start: controller
        - expect: {job: 1, history: [PENDING, RUNNING, COMPLETED]}
        """;

    assertThat(play(steps).problem()).isEmpty();
  }
}
