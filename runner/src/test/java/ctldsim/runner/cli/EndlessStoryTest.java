package ctldsim.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A story that feeds itself is stopped, and one that is merely large is not. */
class EndlessStoryTest {
  @TempDir Path folder;

  private Path story(String options, String script) throws IOException {
    return Files.writeString(
        folder.resolve("a.yaml"),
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
            .formatted(script, options));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      -N1           | sbatch job.sh                                     | limit of 5000 jobs in a row
      -N1           | scontrol requeue $SLURM_JOB_ID; sleep 9           | limit of 5000 jobs in a row
      -N1           | sbatch job.sh; sbatch job.sh; sleep 9             | units of work
      -N1           | while :; do sleep 1; done                         | limit of 500000 events
      -N1           | while :; do seq 9999 >/dev/null; sleep 1; done    | units of work
      -N1           | while :; do seq 9999 >/dev/null; done             | without letting any time pass
      -N1           | while :; do sbatch -H job.sh; squeue; sleep 1; done >/dev/null | units of work
      -a 1-100000   | srun sleep 1                                      | units of work
      """)
  void whatNeverEndsIsStopped(String options, String script, String cause) throws IOException {
    Invoked run = Invoked.ctldsim("run", story(options, script));
    assertThat(run.stderr()).contains(cause);
    assertThat(run.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      -a 1-10000 | srun sleep $((SLURM_JOB_ID % 977))
      -N1        | for i in $(seq 2000); do sbatch --wrap "sleep $((i % 977))"; done
      """)
  void aLargeBatchOfJobsIsPlayedToItsEnd(String options, String script) throws IOException {
    assertThat(Invoked.ctldsim("run", story(options, script)).status()).isZero();
  }

  @Test
  void jobsMayAgeInTheQueueForWeeks() throws IOException {
    Path file =
        story(
            "",
            "sbatch -N4 --exclusive --wrap 'sleep 20d'; for i in {1..50}; do sbatch --wrap true; done");
    assertThat(Invoked.ctldsim("run", "--set", "PriorityWeightAge=10000", file).status()).isZero();
  }

  @Test
  void theLimitsCanBeRaised() throws IOException {
    Path file = story("", "[ $SLURM_JOB_ID -gt 5000 ] || sbatch job.sh");
    assertThat(Invoked.ctldsim("run", file).stderr()).contains("try --limits 10");
    assertThat(Invoked.ctldsim("run", "--limits", "2", file).status()).isZero();
    assertThat(Invoked.ctldsim("run", "--limits", "0", file).stderr())
        .contains("must be from 1 to");
  }
}
