package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.UserText;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.ResourceRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SbatchTest {
  private final TestCluster cluster =
      new TestCluster(
          """
          GresTypes=gpu
          NodeName=n[1-64] Sockets=2 CoresPerSocket=64 RealMemory=2000000 TmpDisk=2000000 Gres=gpu:8
          PartitionName=main Nodes=ALL Default=YES
          """,
          "Name=gpu File=/dev/nvidia[0-7]");

  @Test
  void scriptsInTheStyleOfRealSitesAreAcceptedOrRefusedInSlurmsWords() throws IOException {
    submitEach(Path.of("../node-sim/src/test/resources/job-scripts"));
  }

  @Test
  void soAreTheScriptsOfRealSites() throws IOException {
    Path folder = Path.of("../../shared/data/sbatch");
    assumeTrue(Files.isDirectory(folder), "the public job scripts are not beside this project");
    submitEach(folder);
  }

  private void submitEach(Path folder) throws IOException {
    List<Path> scripts;
    try (Stream<Path> files = Files.list(folder)) {
      scripts = files.sorted().toList();
    }
    int accepted = 0;
    for (Path script : scripts) {
      String text = UserText.decode(Files.readAllBytes(script));
      cluster.simulation.files().write("job.sh", text);
      CommandResult result = cluster.start("sbatch -H -p main job.sh").result();
      if (result.exit() == 0) {
        assertThat(result.stdout()).as("%s", script).startsWith("Submitted batch job ");
        accepted++;
      } else {
        assertThat(result.stderr())
            .as("%s", script)
            .containsPattern("^sbatch: (error: |fatal: |unrecognized option|option .--)");
      }
    }
    assertThat(accepted).isGreaterThan(scripts.size() / 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-M other", "-m arbitrary", "-N 1,2,4"})
  void saysWhatIsNotModelled(String options) {
    assertThatThrownBy(() -> cluster.start("sbatch " + options + " --wrap true"))
        .isInstanceOf(NotModelledException.class);
  }

  @Test
  void aHeterogeneousJobIsRefusedForAnyOfItsComponents() {
    cluster
        .simulation
        .files()
        .write("job.sh", "#!/bin/sh\n#SBATCH -N1\n#SBATCH hetjob\n#SBATCH -p debug\ntrue\n");
    assertThat(cluster.start("sbatch job.sh").result().stderr())
        .endsWith("Batch job submission failed: Invalid partition name specified\n");
    cluster
        .simulation
        .files()
        .write("job.sh", "#!/bin/sh\n#SBATCH -N1\n#SBATCH hetjob\n#SBATCH -N2\ntrue\n");
    cluster.start("sbatch job.sh");
    assertThat(cluster.job(3).het()).isEqualTo(new HetPlace(2, 1, 2));
  }

  @Test
  void aRangeOfNodesWithoutALowEndBeginsAtOne() {
    cluster.start("sbatch -H --nodes=-4 --wrap true");
    assertThat(cluster.job(1).request().resources())
        .extracting(ResourceRequest::minNodes, ResourceRequest::maxNodes)
        .containsExactly(1, 4);
  }

  @Test
  void aVariableBeatsADirectiveAndYieldsToTheCommandLine() {
    cluster.simulation.files().write("job.sh", "#!/bin/sh\n#SBATCH -J script\ntrue\n");
    cluster.start(
        "salloc sh -c 'export SBATCH_JOB_NAME=variable; sbatch job.sh; sbatch -J typed job.sh'");
    assertThat(cluster.job(2).request().name()).isEqualTo("variable");
    assertThat(cluster.job(3).request().name()).isEqualTo("typed");
  }
}
