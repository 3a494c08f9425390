package ctldsim.runner.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ctldsim.common.error.InputException;
import ctldsim.simulation.ClusterSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostFilesTest {
  @TempDir Path folder;
  private Path root;

  @BeforeEach
  void layOutASiteBesideTheRoot() throws IOException {
    root = Files.createDirectories(folder.resolve("root"));
    Path outside = Files.createDirectories(folder.resolve("outside"));
    Files.writeString(outside.resolve("slurm.conf"), "NodeName=hidden\n");
    Files.createSymbolicLink(root.resolve("link"), outside);
  }

  private ClusterSetup read(HostFiles host, String keys) {
    return new ScenarioReader(host).read(root.resolve("a.yaml"), keys + "\nsteps: []\n").cluster();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "conf: ../outside",
        "conf: link",
        "conf: .\nfiles: {slurm.conf: Include ../outside/slurm.conf}",
        "conf: .\nfiles: {slurm.conf: Include link/slurm.conf}"
      })
  void theRootConfinesConfAndInclude(String keys) {
    assertThat(read(HostFiles.ANYWHERE, keys).readConfig().slurm().nodes()).hasSize(1);
    assertThatThrownBy(() -> read(HostFiles.within(root), keys).readConfig())
        .isInstanceOf(InputException.class)
        .hasMessageContaining("outside the root");
  }

  @Test
  void scriptsOfTheFolderLieInTheWorkingFolderUnlessTheyLeadOutside() throws IOException {
    Files.writeString(root.resolve("slurm.conf"), "NodeName=n1\n");
    Files.writeString(root.resolve("job.sh"), "true");
    Files.createSymbolicLink(root.resolve("leak.sh"), folder.resolve("outside/slurm.conf"));

    assertThat(read(HostFiles.within(root), "conf: .").workFiles()).containsOnlyKeys("job.sh");
  }

  @Test
  void aHugeFileIsRefused() throws IOException {
    Path file = Files.write(root.resolve("huge.yaml"), new byte[9 << 20]);

    assertThatThrownBy(() -> HostFiles.read(file)).hasMessageContaining("limit of 8 MiB");
  }

  @Test
  void aSearchIsSortedAndSurvivesALoop() throws IOException {
    for (String name : List.of("b.yml", "a.yaml", ".hidden.yaml", "notes.txt")) {
      Files.writeString(root.resolve(name), "");
    }
    Files.createSymbolicLink(root.resolve("loop"), root);

    assertThat(ScenarioFiles.under(root))
        .containsExactly(root.resolve("a.yaml"), root.resolve("b.yml"));
  }
}
