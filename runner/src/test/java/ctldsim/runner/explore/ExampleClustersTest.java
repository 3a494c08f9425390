package ctldsim.runner.explore;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.version.SlurmVersion;
import ctldsim.runner.cli.Invoked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Seeded stories over every example cluster break no invariant. bench/explore plays many more. */
class ExampleClustersTest {
  private static final int STORIES = 200;

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> cluster() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> examples = Files.list(Path.of("../conf"))) {
      for (Path example : examples.filter(Files::isDirectory).sorted().toList()) {
        Path described = example.resolve("cluster.yaml");
        for (SlurmVersion version : SlurmVersion.values()) {
          String name = example.getFileName() + "-" + version.label();
          tests.add(
              DynamicTest.dynamicTest(
                  name,
                  () ->
                      explore(
                          Files.exists(described) ? described : example,
                          version,
                          folder.resolve(name))));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  @Test
  void createdNodesAndThoseOfSlurmdF() throws IOException {
    Path cluster =
        Files.writeString(
            folder.resolve("cluster.yaml"),
            """
            name: Created cloud nodes beside FUTURE ones
            files:
              slurm.conf: |
                GresTypes=gpu
                MaxNodeCount=6
                ResumeProgram=/resume
                SuspendProgram=/suspend
                SuspendTime=300
                ResumeTimeout=300
                ReturnToService=2
                NodeName=spare[1-2] Sockets=1 CoresPerSocket=4 State=FUTURE
                NodeSet=made Feature=made
                PartitionName=made Nodes=made Default=YES
                PartitionName=spare Nodes=spare[1-2] SuspendTime=INFINITE
              gres.conf: NodeName=c[1-2],extra[1-2] Name=gpu File=/dev/nvidia[0-1]
            nodes:
              vm[1-2]: {slurmd: -F, cores: 4}
            setup:
              - run: scontrol create NodeName=c[1-2] CPUs=4 RealMemory=8000 Gres=gpu:2 Feature=made State=CLOUD
              - start: vm[1-2]
            """);

    explore(cluster, SlurmVersion.DEFAULT, folder.resolve("findings"));
  }

  private static void explore(Path cluster, SlurmVersion version, Path findings) {
    Invoked search =
        ctldsim(
            "explore", cluster, "--slurm", version.label(), "--runs", STORIES, "--out", findings);

    assertThat(search.status()).as(search.stdout() + search.stderr()).isIn(0, 1);
    if (search.status() == 1) {
      Invoked replayed = ctldsim("run", findings);
      assertThat(replayed.status()).as(replayed.stderr()).isEqualTo(1);
      assertThat(replayed.stdout()).as("each finding fails as a file").contains("\n0 passed");
    }
  }
}
