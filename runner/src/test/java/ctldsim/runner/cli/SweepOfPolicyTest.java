package ctldsim.runner.cli;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sweeps of a static cluster's policy: what can be varied, and how sure the answer is. */
class SweepOfPolicyTest {
  private static final String CONF =
      """
      SelectTypeParameters=CR_Core
      AccountingStorageType=accounting_storage/slurmdbd
      AccountingStorageEnforce=limits
      NodeName=n[1-4] CPUs=2
      PartitionName=main Nodes=n[1-4] Default=YES
      """;

  @TempDir Path folder;
  private Path cluster;

  /** Ann fills the cluster for hours, and bob comes five minutes later with short jobs. */
  @BeforeEach
  void writeInputs() throws IOException {
    StringBuilder dump = new StringBuilder("JobID|User|Submit|Elapsed|Timelimit|ReqCPUS\n");
    for (int id = 1; id <= 16; id++) {
      dump.append(
          id
              + (id <= 12
                  ? "|ann|2026-03-02T09:00:00|01:00:00|02:00:00|2\n"
                  : "|bob|2026-03-02T09:05:00|00:05:00|00:10:00|2\n"));
    }
    Files.writeString(folder.resolve("dump"), dump);
    cluster = Files.writeString(folder.resolve("slurm.conf"), CONF);
  }

  private Invoked sweep(Object... options) {
    List<Object> words = Lists.newArrayList("sweep", folder.resolve("dump"), "--cluster", cluster);
    words.addAll(List.of(options));
    return ctldsim(words.toArray());
  }

  private JsonNode points(Object... options) throws IOException {
    Invoked run = sweep(ObjectArrays.concat(options, "--json"));
    assertThat(run.status()).as(run.stderr()).isZero();
    return new ObjectMapper().readTree(run.stdout()).get("points");
  }

  @Test
  void aLimitOfAQosHasWinnersAndLosers() throws IOException {
    Object[] options = {
      "--vary", "qos.normal.MaxJobsPerUser=10,2", "--seeds", 5, "--jitter", "30s"
    };
    JsonNode points = points(options);
    JsonNode ofBob = points.at("/1/difference/users/bob");

    assertThat(points.get(0).has("difference")).isFalse();
    assertThat(ofBob.get("effect").asText()).isEqualTo("gains");
    assertThat(ofBob.at("/mean_wait/high").asDouble()).isBetween(-11_000.0, -10_000.0);
    assertThat(points.at("/1/difference/users/ann/effect").asText()).isEqualTo("loses");
    assertThat(sweep(options).stdout())
        .contains(
            "Against qos.normal.MaxJobsPerUser=10, seed by seed",
            "1 gains (bob -",
            "1 loses (ann +")
        .doesNotContain("Machine hours", "Idle", "Boot");
  }

  @Test
  void aDifferenceWithinTheNoiseWinsNothing() {
    String text =
        sweep("--vary", "SchedulerParameters.batch_sched_delay=3,4", "--seeds", 4, "--jitter", "4m")
            .stdout();

    assertThat(text).containsPattern("Mean wait [-+]\\S+ \\(-\\S+ to \\+\\S+\\), within the noise");
    assertThat(text.lines().filter(line -> line.matches("\\* +[34] .*"))).hasSize(2);
  }

  @Test
  void seedsThatChangeNothingProveNothing() throws IOException {
    Object[] options = {"--vary", "qos.normal.MaxJobsPerUser=10,2", "--seeds", 3};

    assertThat(sweep(options).stdout())
        .contains("The seeds changed nothing", "--jitter")
        .doesNotContain("..", "*", "confidence");
    assertThat(points(options).at("/1/difference/mean_wait/verdict").asText())
        .isEqualTo("untested");
  }

  @Test
  void everySettingGetsTheSameJitter() throws IOException {
    JsonNode points = points("--vary", "KillWait=30,31", "--seeds", 3, "--jitter", "30s");

    assertThat(points.at("/0/spread/mean_wait/stddev").asDouble()).isPositive();
    assertThat(points.at("/1/difference/mean_wait/verdict").asText()).isEqualTo("same");
  }

  @Test
  void aUserWhoseJobsAreLostLoses() throws IOException {
    Path csv = folder.resolve("figures.csv");
    String text =
        sweep("--vary", "PartitionName.main.MaxTime=1-0,1:00:00", "--by", "user,size", "--csv", csv)
            .stdout();

    assertThat(text)
        .contains("Lost jobs +12", "1 loses (ann +12 lost jobs)", "2-4 CPUs")
        .containsPattern("\\* +1-0 ")
        .doesNotContainPattern("\\* +1:00:00 ");
    assertThat(Files.readString(csv))
        .contains("\nPartitionName.main.MaxTime=1:00:00,user,bob,4,", "wait_difference_mean");
  }

  @Test
  void nodesAreAddedAndChanged() throws IOException {
    JsonNode points =
        points("--vary", "NodeName.n[1-4].Count=2,16", "--vary", "NodeName.n[1-4].CPUs=2,16");

    assertThat(
            Lists.transform(
                ImmutableList.copyOf(points), point -> point.get("max_wait").asLong() < 60))
        .containsExactly(false, true, true, true);
  }

  @Test
  void wholeClustersAreComparedAndStored() throws IOException {
    Path larger = Files.writeString(folder.resolve("larger.conf"), CONF.replace("1-4", "1-16"));
    Object[] options = {"--cluster", larger, "--out", folder.resolve("out")};
    JsonNode points = points(options);

    assertThat(points.at("/1/settings/cluster").asText()).isEqualTo(larger.toString());
    assertThat(points.at("/1/difference/mean_wait/mean").asDouble()).isLessThan(-3600);
    assertThat(
            points(ObjectArrays.concat(options, "--by=size")).at("/1/sizes/2-4 CPUs/jobs").asInt())
        .isEqualTo(16);
    assertThat(sweep(ObjectArrays.concat(options, "--jitter=5s")).stderr())
        .contains("differs in: --jitter");
    Files.writeString(larger, CONF);
    assertThat(sweep(options).stderr()).contains("differs in: file slurm.conf of " + larger);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          PartitionName.mian.MaxTime=1,2;  has no partition mian
          PartitionName.main.MaxTim=1,2;   MaxTime
          PartitionName.main.MaxTime=1,x;  Bad value "x" for MaxTime
          NodeName.n9.Weight=1,2;          has no node n9
          NodeName.m[1-2].Count=1,2;       has no node m1
          NodeName.n1.Count=1,2;           has n2 already
          NodeName.n[1-4].Count=1,many;    Count needs
          qos.normal.MaxJbos=1,2;          not a key and value that sacctmgr takes
          qos.MaxJobs=1,2;                 names no QOS
          partition.main.MaxTime=1,2;      PartitionName.gpu.MaxTime
          """)
  void aMistakeIsNamedBeforeTheFirstRun(String varied, String words) {
    Invoked run = sweep("--vary", varied, "--out", folder.resolve("out"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.stderr()).contains(words);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aQosThatCannotWorkIsSaidAloud() {
    String limit = "qos.fast.MaxJobsPerUser=1";

    assertThat(sweep("--set", limit, "--set", "AccountingStorageEnforce=associations").stderr())
        .contains("no QOS fast", "limits nothing without AccountingStorageEnforce=limits");
    assertThat(
            sweep(
                    "--set",
                    limit,
                    "--set",
                    "AccountingStorageEnforce=",
                    "--set",
                    "AccountingStorageType=")
                .stderr())
        .contains("a QOS needs slurmdbd");
  }

  @Test
  void theSubmitPluginsApplyOnlyOnRequest() throws IOException {
    Files.writeString(cluster, CONF + "JobSubmitPlugins=lua\n");
    Files.writeString(
        folder.resolve("job_submit.lua"),
        """
        function slurm_job_submit(job) job.min_nodes = 4 job.max_nodes = 4 job.num_tasks = 8 return 0 end
        function slurm_job_modify() return 0 end
        """);
    Object[] options = {"--vary", "qos.normal.MaxJobsPerUser=10,20"};
    long hour = 3600;

    // Ann's twelve jobs run four at a time, unless the script gives each the whole cluster.
    assertThat(points(options).at("/0/makespan").asLong()).isBetween(3 * hour, 4 * hour);
    assertThat(points(ObjectArrays.concat(options, "--submit-plugins")).at("/0/makespan").asLong())
        .isBetween(12 * hour, 13 * hour);
  }
}
