package ctldsim.runner.workload;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.protocol.job.GresRequest;
import ctldsim.runner.api.SimulatedCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the simulated sacct prints can be replayed. */
class SacctRoundTripTest {
  @TempDir Path folder;

  @Test
  void ourJsonGivesTheJobsThatOurTableGives() throws IOException {
    SimulatedCluster cluster =
        SimulatedCluster.start(Path.of("../scenarios/json/sacct-finished-job.yaml"));
    cluster.runAs("ann", "sbatch -c 2 --mem=2G --gres=gpu:2 -t 30 --wrap 'srun sleep 100'");
    cluster.runAs("bob", "sbatch --array=1-2 --mem=1G --gres=gpu:1 -t 5 --wrap 'sleep 20'");
    cluster.advance(Duration.ofMinutes(10));

    ReadTrace json = read(cluster, "sacct -a --json");
    ReadTrace table = read(cluster, "sacct -a -P -o ALL");

    assertThat(json.ids()).containsExactly("1", "2_1", "2_2");
    assertThat(json.jobs).extracting(TraceJob::runTime).containsExactly(100L, 20L, 20L);
    assertThat(json.resources(0).gres()).containsExactly(GresRequest.perNode("gpu", null, 2));
    assertThat(json.jobs).isEqualTo(table.jobs);
  }

  private ReadTrace read(SimulatedCluster cluster, String command) throws IOException {
    return ReadTrace.of(Files.writeString(folder.resolve("dump"), cluster.run(command).stdout()));
  }
}
