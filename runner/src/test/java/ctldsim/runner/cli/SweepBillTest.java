package ctldsim.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One job on a cloud node beside 100 static ones: no setting may look better than it is. */
class SweepBillTest {
  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(folder.resolve("one.swf"), "1 0 0 1000 4 -1 -1 4 2000 -1 1 1 1 1 1 1 -1 -1");
    Files.writeString(
        folder.resolve("cluster.yaml"),
        """
        files:
          slurm.conf: |
            ResumeProgram=/up
            SuspendProgram=/down
            SuspendTime=600
            SuspendExcParts=own
            ResumeTimeout=600
            NodeName=n1 CPUs=4 State=CLOUD
            NodeName=s[1-100]
            PartitionName=cloud Nodes=n1 Default=YES
            PartitionName=own Nodes=s[1-100]
        nodes:
          n1: {boot: 2m, shutdown: 50s, price: 1}
          s[1-100]: {price: 1}
        """);
  }

  private Invoked sweep(Object... options) {
    return Invoked.ctldsim(
        Stream.concat(
                Stream.of(
                    "sweep",
                    folder.resolve("one.swf"),
                    "--json",
                    "--cluster",
                    folder.resolve("cluster.yaml")),
                Arrays.stream(options))
            .toArray());
  }

  private static JsonNode pointsOf(Invoked run) throws IOException {
    assertThat(run.status()).as(run.stderr()).isZero();
    return new ObjectMapper().readTree(run.stdout()).get("points");
  }

  @Test
  void aLongerSuspendTimeCostsTheHoursOfTheCloudMachineAlone() throws IOException {
    JsonNode points = pointsOf(sweep("--vary", "SuspendTime=60,3660,720060"));
    for (String figure : new String[] {"machine_hours", "cost"}) {
      double least = points.get(0).get(figure).asDouble();
      assertThat(points.get(1).get(figure).asDouble() - least).isCloseTo(1, within(0.01));
      assertThat(points.get(2).get(figure).asDouble() - least).isCloseTo(200, within(0.01));
    }
  }

  @Test
  void aMachineThatOutlivesItsShutdownWinsNothing() throws IOException {
    Invoked run = sweep("--vary", "nodes.n1.shutdown_failure=0,1");
    JsonNode points = pointsOf(run);
    assertThat(points.get(0).get("unbeaten").asBoolean()).isTrue();
    assertThat(points.get(0).get("stray_machines").asInt()).isZero();
    assertThat(points.get(1).get("stray_machines").asInt()).isOne();
    assertThat(run.stderr()).contains("the real bill would go on growing");
  }

  @Test
  void aBootThatNeverEndsHasFailed() throws IOException {
    assertThat(
            pointsOf(sweep("--vary", "nodes.n1.boot_failure=1")).get(0).get("failed_boots").asInt())
        .isOne();
  }

  @Test
  void aSeedInWhichNoJobStartsHasNoWait() throws IOException {
    JsonNode point = pointsOf(sweep("--vary", "nodes.n1.boot_failure=50%", "--seeds", 8)).get(0);
    assertThat(point.get("never_started").asDouble()).isStrictlyBetween(0.0, 1.0);
    assertThat(point.get("mean_wait").asDouble()).isEqualTo(150);
    assertThat(point.at("/spread/mean_wait/min").asDouble()).isEqualTo(150);
  }

  @Test
  void withoutPowerSavingTheWarningSaysSo() {
    assertThat(sweep("--vary", "SuspendTime=INFINITE").stderr()).contains("power saving is off");
  }

  @Test
  void keysThatOverlapMayNotChangePlacesInOneFolder() {
    String all = "--vary=nodes.boot=10s";
    String one = "--vary=nodes.n1.boot=5m";
    String other = "--vary=SuspendTime=60";
    Path out = folder.resolve("out");
    assertThat(sweep(all, one, other, "--out", out).status()).isZero();
    assertThat(sweep(other, all, one, "--out", out).status()).isZero();
    Invoked swapped = sweep(one, all, other, "--out", out);
    assertThat(swapped.stderr()).contains("--vary");
    assertThat(swapped.status()).isEqualTo(2);
  }

  @Test
  void aNodeIsNoKeyToVary() {
    assertThat(sweep("--vary", "NodeName=a,b").stderr()).contains("NodeName is no global key");
  }
}
