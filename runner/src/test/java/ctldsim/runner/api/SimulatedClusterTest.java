package ctldsim.runner.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class SimulatedClusterTest {
  private static final Path CONF = Path.of("../conf/cloud-gpu");
  private static final Path EXAMPLE = Path.of("../scenarios/examples/late-binding.yaml");

  @Test
  void theGpusOfABareConfigurationAreThere() {
    SimulatedCluster cluster = SimulatedCluster.start(CONF);

    cluster.run("sbatch --gres=gpu:1 --wrap 'sleep 600'");

    cluster.step("await: {job: 1, state: RUNNING, restarts: 0}");
    assertThat(cluster.log()).anyMatch(line -> line.contains("JobId=1"));
  }

  @Test
  void settingsOverrideTheFiles() {
    SimulatedCluster cluster =
        SimulatedCluster.start(EXAMPLE, Settings.DEFAULT.slurm("26.05").set("ResumeTimeout", "10"));

    cluster.run("sbatch --wrap true");
    cluster.advance(Duration.ofMinutes(1));

    assertThat(cluster.now()).isEqualTo(Instant.parse("2026-01-01T00:01:00Z"));
    assertThat(cluster.run("sinfo --version").stdout()).contains("26.05");
    assertThat(cluster.run("sinfo -h -o %E").stdout()).contains("ResumeTimeout");
  }

  @Test
  void theKindsOfFailureStayApart() {
    SimulatedCluster cluster = SimulatedCluster.start(EXAMPLE);

    assertThat(cluster.run("sbatch -p none --wrap true").exit()).isEqualTo(1);
    assertThatThrownBy(() -> cluster.run("sinfo | wc"))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> cluster.run("cat --show-tabs a"))
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(() -> cluster.step("expect: {job: 9}"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("no such job");
  }
}
