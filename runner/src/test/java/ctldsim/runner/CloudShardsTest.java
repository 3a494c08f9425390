package ctldsim.runner;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.api.ScenarioFile;
import ctldsim.runner.api.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No scenario can show a controller that does not start. */
class CloudShardsTest {
  @Test
  void shardsWithoutGpuFilesStopOnlyTheOlderController(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("shards.yaml"),
            """
            name: Shards on a cloud node
            files:
              slurm.conf: |
                GresTypes=gpu,shard
                NodeName=n1 State=CLOUD Gres=gpu:2,shard:8
                PartitionName=p Nodes=ALL
            steps:
              - run: sinfo
            """);

    assertThat(ScenarioFile.load(file, Settings.DEFAULT.slurm("26.05")).run().message())
        .contains("fatal: failed to merge SHARED and SHARING configuration");
    assertThat(ScenarioFile.load(file).run().passed()).isTrue();
  }
}
