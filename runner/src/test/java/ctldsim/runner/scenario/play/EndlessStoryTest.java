package ctldsim.runner.scenario.play;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.cli.Invoked;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.play.StoryLimits.Ceilings;
import ctldsim.runner.scenario.read.ClusterOverrides;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.simulation.Overrides;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A story that feeds itself is stopped, and one that is merely large is not. */
class EndlessStoryTest {
  private static final Ceilings LOW = new Ceilings(200, 4_000, 6_000_000);

  private static Scenario story(String options, String script) {
    String text =
        """
        files:
          slurm.conf: |
            MaxArraySize=100001
            MaxJobCount=200000
            DefMemPerCPU=1
            NodeName=n[1-4] CPUs=8 RealMemory=8
            PartitionName=main Nodes=ALL Default=YES
          job.sh: |
            #!/bin/bash
            %s
        steps:
          - run: sbatch %s job.sh
          - advance: 3000d
        """
            .formatted(script, options);
    return new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("a.yaml"), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      -N1         | sbatch job.sh                                  | 200 jobs and requeues
      -N1         | scontrol requeue $SLURM_JOB_ID; sleep 9        | 200 jobs and requeues
      -N1         | while :; do srun sleep 1; done                 | 4000 events
      -N1         | while :; do sleep 1; done                      | 6000000 units of work
      -N1         | while :; do seq 9999 >/dev/null; done          | 6000000 units of work
      -N1         | while :; do sleep 99999999 & sleep 1; done     | 6000000 units of work
      -N1         | while :; do sbatch -H job.sh; squeue; sleep 1; done >/dev/null | 6000000 units of work
      -a 1-100000 | sleep 1                                        | 200 jobs and requeues
      """)
  void whatNeverEndsIsStopped(String options, String script, String limit) {
    Verdict verdict = new ScenarioRun(story(options, script), LOW).play();

    assertThat(verdict.outcome()).isEqualTo(Outcome.INVALID);
    assertThat(verdict.problem().orElseThrow().summary()).endsWith("passes the limit of " + limit);
  }

  /** Each of these batches takes more work than is allowed. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      -a 1-100 | seq 9999 >/dev/null
      -N1      | for i in $(seq 100); do sbatch --wrap "seq 9999 >/dev/null"; done
      """)
  void theWorkOfAFiniteBatchIsForgiven(String options, String script) {
    assertThat(new ScenarioRun(story(options, script), LOW).play().problem()).isEmpty();
  }

  @Test
  void aDayOfStepsTakesLessThanAYearsShareOfTheLimits() {
    Ceilings usual = Ceilings.USUAL;
    Ceilings forADay = new Ceilings(usual.jobs(), usual.entries() / 365, usual.work() / 365);
    Scenario day = story("-N1", "for i in $(seq 1440); do srun sleep 60; done");

    assertThat(new ScenarioRun(day, forADay).play().problem()).isEmpty();
  }

  @Test
  void aHundredthOfAnArrayOf100000TakesLessThanAHundredthOfTheLimits() {
    Ceilings usual = Ceilings.USUAL;
    Ceilings hundredth =
        new Ceilings(usual.jobs() / 100, usual.entries() / 100, usual.work() / 100);

    assertThat(new ScenarioRun(story("-a 1-1000", "srun sleep 60"), hundredth).play().problem())
        .isEmpty();
  }

  @Test
  void aTwentiethOf20000QueuedJobsTakesLessThanATwentiethOfTheLimits() {
    Ceilings usual = Ceilings.USUAL;
    Ceilings twentieth = new Ceilings(usual.jobs() / 20, usual.entries() / 20, usual.work() / 20);
    Scenario queue = story("", "for i in $(seq 1000); do sbatch -t 20 --wrap 'sleep 600'; done");

    assertThat(new ScenarioRun(queue, twentieth).play().problem()).isEmpty();
  }

  @Test
  void theLimitsCanBeRaised() {
    Scenario chain = story("", "[ $SLURM_JOB_ID -gt 250 ] || sbatch job.sh");
    Scenario raised = ClusterOverrides.apply(chain, Overrides.NONE.withLimits(2));

    assertThat(new ScenarioRun(chain, LOW).play().problem().orElseThrow().details())
        .singleElement()
        .asString()
        .endsWith("try --limits 10");
    assertThat(new ScenarioRun(raised, LOW).play().problem()).isEmpty();
    assertThat(Invoked.ctldsim("run", "--limits", "0", "a.yaml").stderr())
        .contains("must be from 1 to");
  }

  @Test
  void aLongStoryTellsHowFarItHasCome() {
    List<String> told = new ArrayList<>();

    new ScenarioRun(story("", "while :; do sleep 1; done"), LOW).showingProgress(told::add).play();

    assertThat(told)
        .hasSizeGreaterThan(10)
        .doesNotHaveDuplicates()
        .allMatch(text -> text.startsWith("step 2 of 2, at "));
  }
}
