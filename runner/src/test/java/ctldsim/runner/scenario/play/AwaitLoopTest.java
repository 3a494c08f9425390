package ctldsim.runner.scenario.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AwaitLoopTest {
  private static final long PATIENCE = 1_500;
  private static final String STORY =
      """
      files:
        slurm.conf: |
          AccountingStorageType=accounting_storage/slurmdbd
          DefMemPerCPU=1
          NodeName=n1 CPUs=40 RealMemory=40
          NodeName=n2 CPUs=1
          PartitionName=main Nodes=n1 Default=YES
          PartitionName=other Nodes=n2
      steps:
        - run: scontrol create reservation ReservationName=r StartTime=now+137 Duration=2 Nodes=n2 Users=root
        - run: sbatch -n40 -t 3 --wrap 'sleep 999'
        - run: sbatch --begin=now+217 --wrap 'sleep 55'
        - run: sbatch -a 1-%d --wrap 'sleep 100'
        - %s
      """;

  /** Plays the story, and its last step by {@code waiting}. */
  private static BoundedSimulation play(
      int tasks, String step, BiConsumer<BoundedSimulation, Condition> waiting) {
    Scenario scenario =
        new ScenarioReader(HostFiles.ANYWHERE)
            .read(Path.of("a.yaml"), STORY.formatted(tasks, step));
    BoundedSimulation bounded = new BoundedSimulation(scenario.cluster(), notice -> {});
    bounded.begin();
    scenario
        .steps()
        .subList(0, scenario.steps().size() - 1)
        .forEach(new StepRunner(bounded, line -> {})::perform);
    waiting.accept(
        bounded, ((Action.Await) Iterables.getLast(scenario.steps()).action()).condition());
    return bounded;
  }

  private static void await(BoundedSimulation bounded, Condition condition) {
    new AwaitLoop(bounded, new Conditions(bounded), condition).runUntil(bounded.now() + PATIENCE);
  }

  private static void pollEverySecond(BoundedSimulation bounded, Condition condition) {
    long deadline = bounded.now() + PATIENCE;
    while (!condition.testBy(new Conditions(bounded)).holds()) {
      assertThat(bounded.now()).as("the condition comes to hold").isLessThan(deadline);
      bounded.passUntil(bounded.now() + 1);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{await: squeue -h, stdout: ''}",
        "{await: squeue -h -j 1 -o '%T %M', stdout: 'RUNNING 1:17'}",
        "{await: squeue -h -j 1 -o %L, stdout: INVALID}",
        "{await: squeue -j 1 -o %M, stdout: \"TIME\\n[..]:43\"}",
        "{await: squeue -h --running-over=1:07 -o %i, stdout: '1'}",
        "{await: sacct -X -n -j 1 -o ElapsedRaw, contains: ' 71'}",
        "{await: scontrol show job 1, contains: 'RunTime=00:02:01'}",
        "{await: scontrol show res r, contains: State=ACTIVE}",
        "{await: sinfo -h -n n2 -o %T, stdout: reserved}",
        "{await: {job: 2, state: COMPLETED}}",
        "{await: {job: 3_50, state: RUNNING}}",
        "{await: {job: 3_60, state: COMPLETED}}",
        "{await: {job: 3_60, reason: Resources}}"
      })
  void endsInTheSameSecondAsPolling(String step) {
    assertThat(play(60, step, AwaitLoopTest::await).now())
        .isEqualTo(play(60, step, AwaitLoopTest::pollEverySecond).now());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{await: squeue -j 2 -o '%T %M', contains: RUNNING}",
        "{await: squeue -h -j 2 -o %C, stdout: '7'}"
      })
  void runsACommandFarLessOftenThanEverySecond(String step) {
    long before = play(1, step, (bounded, condition) -> {}).simulation().loop().eventsRun();
    BoundedSimulation awaiting = play(1, step, AwaitLoopTest::await);
    long seconds = awaiting.start().secondsUntil(awaiting.now());

    assertThat(awaiting.simulation().loop().eventsRun() - before).isLessThan(seconds / 2);
  }
}
