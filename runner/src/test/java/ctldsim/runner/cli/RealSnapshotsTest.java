package ctldsim.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.Notice;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Overrides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds snapshots of a real Slurm to what it showed then, and to what happened next. */
class RealSnapshotsTest {
  static final Path SNAPSHOTS = Path.of("src/test/resources/snapshots");
  private static final String SQUEUE = "squeue -a -r -h -S i -o '%i|%u|%P|%T|%r|%N'";
  private static final String SINFO = "sinfo -a -N -h -o '%N|%P|%T|%C'";

  private final List<Notice> notices = new ArrayList<>();

  private static ClusterSetup read(String name) {
    return new ClusterReader(HostFiles.ANYWHERE).read(SNAPSHOTS.resolve(name), Overrides.NONE);
  }

  private BoundedSimulation open(ClusterSetup setup) {
    BoundedSimulation cluster = new BoundedSimulation(setup, notices::add);
    cluster.begin();
    return cluster;
  }

  private static String run(BoundedSimulation cluster, String command) {
    return cluster.run(CommandLine.of(command, "root")).stdout();
  }

  private static String expected(String name, String file) throws IOException {
    return Files.readString(SNAPSHOTS.resolve(name).resolve("expected").resolve(file));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cloud-gpu", "fairshare-static", "odd-jobs"})
  void theFirstMomentIsAsItWasAndTheInvariantsHoldToTheEnd(String name) throws IOException {
    BoundedSimulation cluster = open(read(name));

    assertThat(run(cluster, SQUEUE)).isEqualTo(expected(name, "squeue"));
    // The minus is backfill's mark, which differs between real runs too.
    assertThat(run(cluster, SINFO)).isEqualTo(expected(name, "sinfo").replace("-|", "|"));

    cluster.passUntil(cluster.now() + 2 * 3600);
    cluster.end();
    assertThat(run(cluster, "squeue -h -t R,CF,CG")).isEmpty();
    assertThat(notices).isEmpty();
  }

  @Test
  void theOneLineFormGivesTheSame() throws IOException {
    ClusterSetup oneLine = read("odd-jobs");
    for (String name : List.of("jobs", "nodes", "partitions", "reservations")) {
      String text = Files.readString(SNAPSHOTS.resolve("odd-jobs/one-line").resolve(name));
      oneLine = oneLine.withFile("state/" + name, new ConfigText(text, name, 1));
    }
    BoundedSimulation usual = open(read("odd-jobs"));
    BoundedSimulation other = open(oneLine);

    for (String entity : List.of("jobs", "nodes", "partitions", "reservations")) {
      String command = "scontrol -d show " + entity;
      assertThat(run(other, command)).isEqualTo(run(usual, command));
    }
    assertThat(run(other, "squeue -h -j2 -o '%j|%k'"))
        .isEqualTo("a\n\nJobId=99 JobName=false|x\n\nJobId=98 JobName=no\nStdOut=/x\n");
  }

  @Test
  void prioritiesAreWithinAPercent() throws IOException {
    List<String> found =
        run(open(read("fairshare-static")), "sprio -h -S i -o '%i|%Y'").lines().toList();
    List<String> real = expected("fairshare-static", "sprio").lines().toList();

    assertThat(found).hasSameSizeAs(real);
    for (int row = 0; row < real.size(); row++) {
      String[] ours = found.get(row).split("\\|", -1);
      String[] theirs = real.get(row).split("\\|", -1);
      assertThat(ours[0]).isEqualTo(theirs[0]);
      assertThat(Long.parseLong(ours[1])).isCloseTo(Long.parseLong(theirs[1]), withinPercentage(1));
    }
  }

  /** The bounds are about how far real runs of the same story differ. */
  @ParameterizedTest
  @CsvSource({"cloud-gpu, 35", "fairshare-static, 56"})
  void startsAreAsNearAsThoseOfAnotherRealRun(String name, double bound) throws IOException {
    Map<String, String> real = new LinkedHashMap<>();
    expected(name, "starts")
        .lines()
        .skip(1)
        .map(row -> row.split("\\|", -1))
        .forEach(row -> real.put(row[0], row[1]));
    Invoked forecast = Invoked.ctldsim("forecast", SNAPSHOTS.resolve(name), "--json");
    JsonNode jobs = new ObjectMapper().readTree(forecast.stdout()).get("jobs");

    assertThat(jobs.findValuesAsText("job")).containsExactlyElementsOf(real.keySet());
    LongSummaryStatistics errors = new LongSummaryStatistics();
    for (JsonNode job : jobs) {
      String start = real.get(job.get("job").asText());
      assertThat(job.get("start").isNull()).as("%s never starts", job).isEqualTo(start.isEmpty());
      if (!start.isEmpty()) {
        errors.accept(Math.abs(job.get("start").asLong() - Long.parseLong(start)));
      }
    }
    assertThat(errors.getAverage()).isLessThanOrEqualTo(bound);
  }

  @Test
  void whyAndSacctKnowTheJobs() {
    BoundedSimulation cluster = open(read("fairshare-static"));

    assertThat(run(cluster, "why job 6")).contains("Job 6 is RUNNING on cn[08-09]", "snapshot");
    assertThat(run(cluster, "why job 36")).contains("AssocMaxJobsLimit", "MaxJobs");
    assertThat(run(cluster, "why job 43")).contains("JobHeldUser");
    assertThat(run(cluster, "why node cn07")).contains("bad DIMM, ticket 4711");
    assertThat(run(cluster, "sacct -X -n -P -j 2,6 -o jobid,start,state"))
        .matches("2\\|2026-12-27T06:23:\\d\\d\\|CANCELLED\n6\\|2026-12-27T06:24:09\\|RUNNING\n");
  }
}
