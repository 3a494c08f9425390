package ctldsim.runner.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ctldsim.common.error.InputException;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Overrides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusterReaderTest {
  @TempDir Path folder;

  private ClusterSetup read(Path cluster) {
    return new ClusterReader(HostFiles.ANYWHERE).read(cluster, Overrides.NONE);
  }

  @Test
  void onlyGpusWithoutFilesAreDiscovered() throws IOException {
    Files.writeString(
        folder.resolve("site.conf"),
        "GresTypes=gpu,shard\nNodeName=plain\nNodeName=listed,found Gres=gpu:2,shard:8\n");
    Files.writeString(
        folder.resolve("gres.conf"),
        "NodeName=listed Name=gpu File=/dev/nvidia[0-1]\nName=shard Count=8\n");

    Map<String, MachineDescription> machines =
        read(folder.resolve("site.conf")).machines().byNode();

    assertThat(machines).containsOnlyKeys("found");
    assertThat(machines.get("found").gresConf().text())
        .isEqualTo("AutoDetect=nvidia\nName=shard Count=8\n");
  }

  @Test
  void aScenarioNeedsNoStepsButItsMachinesNeedNodes() throws IOException {
    Path file = folder.resolve("cluster.yaml");
    Files.writeString(file, "seed: 7\nfiles: {slurm.conf: NodeName=node1}\n");
    assertThat(read(file).seed()).isEqualTo(7);

    Files.writeString(file, "files: {slurm.conf: NodeName=node1}\nnodes: {node2: {}}\n");
    assertThatThrownBy(() -> read(file)).hasMessage("slurm.conf has no node node2");
  }

  @Test
  void aFolderNeedsASlurmConf() {
    assertThatThrownBy(() -> read(folder))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no such file");
  }
}
