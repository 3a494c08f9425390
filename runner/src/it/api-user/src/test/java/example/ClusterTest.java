package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ctldsim.runner.api.ScenarioFile;
import ctldsim.runner.api.ScenarioResult;
import ctldsim.runner.api.ScenarioTests;
import ctldsim.runner.api.Settings;
import ctldsim.runner.api.SimulatedCluster;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ClusterTest {
  @TestFactory
  Stream<DynamicTest> scenarios() {
    return ScenarioTests.in(Path.of("src/test/scenarios"));
  }

  @Test
  void theOlderSlurmDrainsTheNode() {
    Settings older = Settings.DEFAULT.slurm("26.05");
    ScenarioResult result = ScenarioFile.load(Path.of("src/test/scenarios/gpu.yaml"), older).run();

    assertEquals("failed", result.outcome());
    assertTrue(result.story().contains("count changed and jobs are using them"));
  }

  @Test
  void aJobWaitsForItsNodeToBoot() {
    SimulatedCluster cluster = SimulatedCluster.start(Path.of("src/test/scenarios/gpu.yaml"));

    cluster.runAs("alice", "sbatch --gres=gpu:1 --wrap 'sleep 600'");
    cluster.advance(Duration.ofSeconds(10));
    assertEquals("alice CONFIGURING\n", cluster.run("squeue -h -o '%u %T'").stdout());
    cluster.step("await: {job: 1, state: COMPLETED}\nwithin: 1h");
  }
}
