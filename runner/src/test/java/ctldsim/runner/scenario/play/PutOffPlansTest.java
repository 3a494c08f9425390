package ctldsim.runner.scenario.play;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.simulation.CommandLine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Backfill puts off plans that nobody has read for long. Whoever then asks must not notice. */
class PutOffPlansTest {
  private static final String STORY =
      """
      files:
        slurm.conf: |
          DefMemPerCPU=1
          NodeName=n[1-3] CPUs=4 RealMemory=4
          PartitionName=main Nodes=ALL Default=YES
      steps:
        - run: salloc -n1 sh -c 'for i in $(seq 400); do sbatch -N$((1 + i % 3)) --exclusive -t 5 --wrap "sleep 290"; done'
      """;

  private record Seen(String plans, String nodes, List<String> log, long work) {}

  private static Seen afterEightHours(long secondsBetweenLooks) {
    Scenario scenario = new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("a.yaml"), STORY);
    BoundedSimulation bounded = new BoundedSimulation(scenario.cluster(), notice -> {});
    bounded.begin();
    scenario.steps().forEach(new StepRunner(bounded, line -> {})::perform);
    String nodes = "";
    for (long passed = 0; passed < 8 * 3600; passed += secondsBetweenLooks) {
      bounded.passUntil(bounded.now() + secondsBetweenLooks);
      nodes = bounded.run(CommandLine.of("sinfo -h -N -o %T", "root")).stdout();
    }
    return new Seen(
        bounded.run(CommandLine.of("squeue -h -t PD -o '%i %S %Y'", "root")).stdout(),
        nodes,
        bounded.eventLog().log(Optional.empty()),
        bounded.simulation().loop().effort().units());
  }

  @Test
  void aLateLookFindsThePlansThatFrequentLooksDo() {
    Seen watched = afterEightHours(600);
    Seen unwatched = afterEightHours(8 * 3600);

    assertThat(unwatched.plans()).contains("2026-01-01T", "n[1-3]").isEqualTo(watched.plans());
    assertThat(unwatched.nodes()).isEqualTo(watched.nodes());
    assertThat(unwatched.log()).isEqualTo(watched.log());
    assertThat(unwatched.work()).isLessThan(watched.work() / 2);
  }
}
