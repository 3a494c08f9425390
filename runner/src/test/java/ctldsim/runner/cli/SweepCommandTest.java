package ctldsim.runner.cli;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
  private static final Path WORKLOAD = Path.of("src/test/resources/workloads/cloud-gpu");
  private static final Path SMALL = Path.of("src/test/resources/sweep");
  private static final String UNEVEN_BOOTS = "--set=nodes.boot={median: 40s, p95: 2m}";

  @TempDir Path folder;

  private static Invoked on(String command, Path trace, Path cluster, String... options) {
    List<Object> arguments = Lists.newArrayList(command, trace, "--cluster", cluster);
    arguments.addAll(List.of(options));
    return ctldsim(arguments.toArray());
  }

  private static Invoked recorded(String command, String... options) {
    return on(command, WORKLOAD.resolve("run1.sacct"), WORKLOAD.resolve("cluster.yaml"), options);
  }

  private static Invoked small(String command, String... options) {
    return on(command, SMALL.resolve("two-jobs.swf"), SMALL.resolve("cluster.yaml"), options);
  }

  private static JsonNode json(Invoked invoked) throws IOException {
    assertThat(invoked.status()).as(invoked.stderr()).isZero();
    return new ObjectMapper().readTree(invoked.stdout());
  }

  private static List<Double> each(JsonNode items, String figure) {
    List<Double> values = new ArrayList<>();
    items.forEach(item -> values.add(item.required(figure).asDouble()));
    return values;
  }

  @Test
  void aLongerSuspendTimeBuysAShorterWaitWithMachineHours() throws IOException {
    JsonNode points =
        json(recorded("sweep", "--vary", "SuspendTime=10,60,600", "--json")).get("points");
    assertThat(points.findValuesAsText("SuspendTime")).containsExactly("10", "60", "600");
    assertThat(each(points, "machine_hours"))
        .isSorted()
        .doesNotHaveDuplicates()
        .doesNotContain(0.0);
    assertThat(each(points, "mean_wait")).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(each(points, "unbeaten")).containsOnly(1.0);
  }

  @Test
  void aPointHasAllThatReplayGivesForItsSettings() throws IOException {
    JsonNode replay =
        json(
            recorded(
                "replay",
                "--set=SuspendTime=60",
                "--set=nodes.price=2",
                "--slurm=26.11",
                "--json"));
    JsonNode point =
        json(recorded(
                "sweep",
                "--vary=SuspendTime=10,60",
                "--set=nodes.price=2",
                "--slurm=26.11",
                "--json"))
            .at("/points/1");
    assertThat(replay.get("cost").asDouble()).isPositive();
    replay
        .properties()
        .forEach(
            figure ->
                assertThat(point.get(figure.getKey()))
                    .as(figure.getKey())
                    .isEqualTo(figure.getValue()));
  }

  /**
   * Two jobs of 600 s come 1,800 s apart, and the machine costs 1 a second. It is paid for from
   * each launch to its job's end, and for SuspendTime more. A launch follows its submission within
   * a few seconds.
   */
  @Test
  void theCostOfASmallCaseIsWhatPaperAndPencilGive() throws IOException {
    String prompt = "--set=SlurmctldParameters=power_save_interval=1,power_save_min_interval=1";
    JsonNode points =
        json(small("sweep", "--vary=SuspendTime=300,2000", prompt, "--json")).get("points");
    double wait = points.at("/0/mean_wait").asDouble();
    assertThat(wait).isBetween(100.0, 135.0);
    assertThat(each(points, "boots")).containsExactly(2.0, 1.0);
    assertThat(points.at("/0/cost").asDouble()).isCloseTo(2 * (wait + 600 + 300), within(2 * 5.0));
    assertThat(points.at("/1/cost").asDouble()).isCloseTo(1800 + 600 + 2000, within(5.0));
    assertThat(points.at("/1/machine_hours").asDouble()).isCloseTo(4400 / 3600.0, within(0.002));
    assertThat(points.at("/1/booting_share").asDouble()).isCloseTo(100 / 4400.0, within(0.001));
    assertThat(points.at("/1/idle_share").asDouble())
        .isCloseTo((4400 - 100 - 1200) / 4400.0, within(0.002));
  }

  @Test
  void replayPrintsTheBill() {
    assertThat(small("replay").stdout())
        .containsPattern("Machine hours +0\\.\\d\\d\n  idle +\\d")
        .containsPattern("Cost +\\d+\\.\\d\\d\nBoots +2\n  failed +0\n");
  }

  @Test
  void seedsGiveAMeanAndASpread() throws IOException {
    JsonNode point =
        json(small("sweep", UNEVEN_BOOTS, "--seeds=3", "--seed=7", "--json")).at("/points/0");
    List<Double> costs = each(point.get("runs"), "cost");
    assertThat(each(point.get("runs"), "seed")).containsExactly(7.0, 8.0, 9.0);
    assertThat(costs.get(1))
        .isEqualTo(
            json(small("replay", UNEVEN_BOOTS, "--seed=8", "--json")).get("cost").asDouble());
    assertThat(point.get("cost").asDouble())
        .isCloseTo((costs.get(0) + costs.get(1) + costs.get(2)) / 3, within(1e-4));
    assertThat(point.at("/spread/cost/min").asDouble()).isEqualTo(Collections.min(costs));
    assertThat(point.at("/spread/cost/max").asDouble()).isEqualTo(Collections.max(costs));
    assertThat(point.at("/spread/cost/stddev").asDouble()).isPositive();
  }

  @Test
  void threadsAndShardsChangeNoByte() throws IOException {
    String[] grid = {"--vary=SuspendTime=10,60", "--seeds=2", UNEVEN_BOOTS, "--json"};
    Function<List<String>, Invoked> sweep =
        more ->
            recorded(
                "sweep", Iterables.toArray(Iterables.concat(List.of(grid), more), String.class));
    String alone = sweep.apply(List.of("--threads=1")).stdout();
    assertThat(sweep.apply(List.of("--threads=4")).stdout()).isEqualTo(alone);
    int runs = 0;
    for (String shard : List.of("2/3", "0/3", "1/3")) {
      JsonNode share = json(sweep.apply(List.of("--out=" + folder, "--shard=" + shard)));
      assertThat(share.get("complete").asBoolean()).isFalse();
      runs += share.get("runs_done").asInt();
    }
    assertThat(runs).isEqualTo(4);
    Invoked gathered = sweep.apply(List.of("--out=" + folder));
    assertThat(gathered.stderr()).contains("has 4 of 4 runs");
    assertThat(gathered.stdout()).isEqualTo(alone);
  }

  @Test
  void aShardWithoutARunSaysSo() {
    assertThat(small("sweep", "--shard=5/9").stdout()).isEqualTo("0 of the sweep's 1 runs.\n");
  }

  @Test
  void theTableMarksWhatIsUnbeaten() {
    assertThat(
            small("sweep", "--vary=nodes.price=1,2", "--vary=suspendtime=300,2000")
                .stdout()
                .lines()
                .limit(5))
        .zipSatisfy(
            List.of(
                " +nodes.price +SuspendTime +Cost +Mean wait .*",
                "\\* +1 +300 .*",
                "\\* +1 +2000 .*",
                " +2 +300 .*",
                " +2 +2000 .*"),
            (line, pattern) -> assertThat(line).matches(pattern));
  }

  @Test
  void aSettingThatRunsNoJobIsNotRecommended() throws IOException {
    Invoked sweep = small("sweep", "--vary=ResumeTimeout=20,600", "--json");
    assertThat(each(json(sweep).get("points"), "unbeaten")).containsExactly(0.0, 1.0);
    assertThat(sweep.stderr()).contains("warning: ResumeTimeout=20: the replay stops with");
  }

  @Test
  void aWordOfAListIsVariedAndTheOthersStay() throws IOException {
    String fixed = "--set=SchedulerParameters=bf_interval=200,sched_interval=7";
    JsonNode points =
        json(recorded("sweep", fixed, "--vary=SchedulerParameters.sched_interval=2,50", "--json"))
            .get("points");
    JsonNode replay =
        json(
            recorded(
                "replay", "--set=SchedulerParameters=bf_interval=200,sched_interval=50", "--json"));
    assertThat(each(points, "mean_wait"))
        .containsOnlyOnce(replay.get("mean_wait").asDouble())
        .endsWith(replay.get("mean_wait").asDouble());
  }

  @Test
  void aDoubtfulValueIsReportedOnce() {
    assertThat(small("sweep", "--vary=SuspendTime=60,soon", "--seeds=2").stderr())
        .containsOnlyOnce("--vary SuspendTime=soon: warning");
  }

  @Test
  void aKeyWithoutEffectIsPointedOut() {
    assertThat(small("sweep", "--vary=KillWait=10,20", "--vary=SuspendTime=10,60").stderr())
        .isEqualTo("ctldsim: note: KillWait made no difference\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --vary=SuspendTime | --vary needs KEY=A,B,C
          --vary=SuspendTime=1,,2 | a value is empty
          --vary=SuspendTime=1,1 | 1 is given twice
          --vary=KillWait=1,soon | --vary KillWait=soon
          --vary=SuspendTim=1,2 | did you mean SuspendTime?
          --vary=bf_window=1,2 | like SchedulerParameters.bf_window
          --vary=nodes.price=1,dear | is not a price
          --vary=KillWait=1 --vary=killwait=2 | KillWait is varied twice
          --vary=KillWait=1 --set=KillWait=2 | both set and varied
          --seeds=0 | --seeds must be 1 or more
          --seeds=100001 | limit of 100000 runs
          --threads=0 | --threads must be 1 or more
          --shard=2/2 | counted from 0
          --submit | --submit needs --out
          --submit --out=none --sbatch=--array=0-9%2 | with --throttle
          --submit --out=none --throttle=0 | --throttle must be 1 or more
          --no-wait | is an option of --submit
          --out=pom.xml | needs a folder
          """)
  void aMistakeIsExplained(String options, String message) {
    Invoked refused =
        small("sweep", Iterables.toArray(Splitter.on(' ').split(options), String.class));
    assertThat(refused.stderr()).contains(message);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.stdout()).isEmpty();
  }

  @Test
  void aRunThatFailsStopsTheSweep() throws IOException {
    Path trace = Files.writeString(folder.resolve("trace"), "no trace\n");
    Invoked failed = on("sweep", trace, SMALL.resolve("cluster.yaml"), "--seeds=50");
    assertThat(failed.status()).isEqualTo(2);
    assertThat(failed.stderr()).containsOnlyOnce("this is not an SWF trace");
  }
}
