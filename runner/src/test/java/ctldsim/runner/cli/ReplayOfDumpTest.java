package ctldsim.runner.cli;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A replay uses all that a dump knows of a job, and says when its result means nothing. */
class ReplayOfDumpTest {
  private static final String CONF =
      """
      SelectType=select/cons_tres
      GresTypes=gpu
      DefMemPerCPU=100
      NodeName=n[1-2] CPUs=8 RealMemory=8000 Feature=old Gres=gpu:a100:4
      NodeName=p[1-2] CPUs=8 RealMemory=8000 Feature=new
      PartitionName=main Nodes=ALL Default=YES
      """;
  private static final String NINE = "2026-03-02T09:00:00";

  @TempDir Path folder;
  private String clusterName = "slurm.conf";
  private String cluster = CONF;

  /** Each row is that of a job of ann's that was submitted at nine. */
  private Invoked replay(String columns, List<String> rows, Object... options) throws IOException {
    StringBuilder dump = new StringBuilder("JobID|User|Submit|" + columns + "\n");
    for (int id = 1; id <= rows.size(); id++) {
      dump.append(id + "|ann|" + NINE + "|" + rows.get(id - 1) + "\n");
    }
    return replayFile(dump.toString(), options);
  }

  private Invoked replayFile(String trace, Object... options) throws IOException {
    List<Object> words =
        Lists.newArrayList(
            "replay", Files.writeString(folder.resolve("trace"), trace),
            "--cluster", Files.writeString(folder.resolve(clusterName), cluster),
            "--jobs", folder.resolve("jobs.csv"));
    words.addAll(List.of(options));
    return ctldsim(words.toArray());
  }

  private void setUp(String conf, String... commands) {
    clusterName = "cluster.yaml";
    cluster =
        "files:\n  slurm.conf: |\n"
            + conf.indent(4)
            + "setup:\n"
            + Stream.of(commands).map(line -> "  - run: " + line + "\n").collect(joining());
  }

  private List<String> column(String name) throws IOException {
    List<String> lines = Files.readAllLines(folder.resolve("jobs.csv"));
    int place = List.of(lines.get(0).split(",")).indexOf(name);
    return lines.stream()
        .skip(1)
        .map(line -> line.replaceAll("\".*\"", "several").split(",", -1)[place])
        .toList();
  }

  private List<Boolean> waitedAnHour() throws IOException {
    return column("wait").stream().map(wait -> Long.parseLong(wait) >= 3600).toList();
  }

  @Test
  void aConstraintKeepsAJobToItsNodes() throws IOException {
    replay(
        "Elapsed|Timelimit|ReqCPUS|Constraints", Collections.nCopies(3, "01:00:00|02:00:00|8|new"));

    assertThat(column("nodes")).containsExactly("p1", "p2", "p1");
    assertThat(waitedAnHour()).containsExactly(false, false, true);
  }

  @Test
  void theComponentsOfAJobStartTogetherEachWithItsOwnOptions() throws IOException {
    String line = "|sbatch -w n1 --exclusive : -C new : -w n2 a.sh\n";
    replayFile(
        "JobID|User|Submit|Elapsed|Timelimit|ReqCPUS|SubmitLine\n"
            + "6|ann|2026-03-02T08:59:00|01:10:00|02:00:00|8|sbatch -w n2 a.sh\n"
            + ("7+1|ann|" + NINE + "|00:30:00|02:00:00|2" + line)
            + ("7+0|ann|" + NINE + "|00:30:00|02:00:00|1" + line)
            + ("7+2|ann|" + NINE + "|00:10:00|02:00:00|4" + line));

    assertThat(column("job_id")).containsExactly("6", "7+0", "7+1", "7+2");
    assertThat(column("nodes")).containsExactly("n2", "n1", "p1", "n2");
    assertThat(column("cpus")).containsExactly("8", "8", "2", "4");
    assertThat(column("state")).containsOnly("COMPLETED");
    assertThat(waitedAnHour()).containsExactly(false, true, true, true);
    List<Long> ends = column("end").stream().map(Long::parseLong).toList();
    assertThat(ends.subList(1, 3)).containsOnly(ends.get(3) + 1200);
  }

  @Test
  void aJobWhoseComponentsPassALimitTogetherIsSkippedWhole() throws IOException {
    setUp(
        CONF
            + "AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageEnforce=limits\n",
        "sacctmgr -i modify qos normal set MaxJobsPerUser=1");
    replayFile(
        "JobID|User|Submit|Elapsed|Timelimit|ReqCPUS\n"
            + ("7+0|ann|" + NINE + "|05:00:00|06:00:00|1\n")
            + ("7+1|ann|" + NINE + "|05:00:00|06:00:00|1\n")
            + ("9|ann|" + NINE + "|00:10:00|02:00:00|1\n"));

    assertThat(column("job_id")).containsExactly("9");
    assertThat(waitedAnHour()).containsExactly(false);
  }

  @Test
  void jsonNamesComponentsByLeaderAndOffset() throws IOException {
    String job =
        "{\"job_id\": %d, \"het\": {\"job_id\": 7, \"job_offset\": {\"set\": true, \"number\": %d}},"
            + " \"required\": {\"CPUs\": 1}, \"time\": {\"submission\": 1772442000, \"elapsed\": 600}}";
    replayFile("{\"jobs\": [" + job.formatted(7, 0) + "," + job.formatted(8, 1) + "]}");

    assertThat(column("job_id")).containsExactly("7+0", "7+1");
    assertThat(column("nodes")).doesNotHaveDuplicates();
  }

  @Test
  void namesThatTheClusterLacksAreDroppedAloud() throws IOException {
    Invoked run =
        replay(
            "Elapsed|Timelimit|ReqCPUS|Reservation|Constraints|SubmitLine",
            List.of("01:00:00|02:00:00|8|course|[ib*1&old]|sbatch -w x9 a.sh"));

    assertThat(column("state")).containsExactly("COMPLETED");
    assertThat(run.stderr()).contains("no feature ib;", "no reservation course;", "no node x9;");
  }

  @Test
  void aJobHoldsWhatItWasGiven() throws IOException {
    replay(
        "Elapsed|Timelimit|ReqCPUS|ReqNodes|AllocCPUS|AllocTRES",
        List.of("01:00:00|02:00:00|4|4|32|cpu=32,node=4", "01:00:00|02:00:00|1|1|8|cpu=8,node=1"));

    assertThat(column("cpus")).containsExactly("32", "8");
    assertThat(waitedAnHour()).containsExactly(false, true);
  }

  @Test
  void cpusThatWereRoundedUpToCoresAreNotRoundedAgain() throws IOException {
    cluster =
        "SelectTypeParameters=CR_Core,CR_ONE_TASK_PER_CORE\nNodeName=n1 CoresPerSocket=8 ThreadsPerCore=2\nPartitionName=main Nodes=ALL Default=YES\n";
    replay("Elapsed|Timelimit|ReqCPUS|ReqNodes|AllocCPUS", List.of("01:00:00|02:00:00|3|1|6"));

    assertThat(column("cpus")).containsExactly("6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          exclusive column;      1|cpu=1,node=1|cpu=8,node=1|NODE|;                                       8; 4
          exclusive option;      1|cpu=1,node=1|||sbatch -J a --site-option --exclusive a.sh;             8; 4
          after wrap;            1|cpu=1,node=1|||sbatch --wrap sleep 10 --exclusive;                     8; 4
          option of the script;  1|cpu=1,node=1|||sbatch a.sh --exclusive;                                1; 0
          option of a step;      1|cpu=1,node=1|||sbatch --wrap srun --exclusive a;                       1; 0
          held GPUs;             1|cpu=1,gres/gpu=1,node=1|cpu=8,gres/gpu=4,node=1||;                     8; 4
          nodes left open;       8|cpu=8,gres/gpu=2,node=1|cpu=8,gres/gpu=4,gres/gpu:a100=4,node=2||;     8; 4
          a range of nodes;      2|cpu=2,node=2|cpu=24,node=3||;                                         24; 0
          one type is tracked;   1|cpu=1,gres/gpu=3,gres/gpu:a100=1,node=1|||;                            1; 3
          """)
  void theSizeOfAJob(String name, String row, String cpus, String gpus) throws IOException {
    replay(
        "Elapsed|Timelimit|ReqCPUS|ReqTRES|AllocTRES|Exclusive|SubmitLine",
        List.of("01:00|05:00|" + row));

    assertThat(List.of(column("cpus"), column("gpus")))
        .as(name)
        .containsExactly(List.of(cpus), List.of(gpus));
  }

  @Test
  void theSubmitLineChoosesNodesAndOrder() throws IOException {
    replay(
        "Elapsed|Timelimit|ReqCPUS|SubmitLine",
        List.of(
            "01:00:00|02:00:00|8|sbatch -w p2 a.sh",
            "01:00:00|02:00:00|8|srun -xn1 -C old|new a",
            "01:00|05:00|1|sbatch -d afternotok:1 a.sh"));

    assertThat(column("nodes")).startsWith("p2", "n2");
    assertThat(waitedAnHour()).containsExactly(false, false, true);
  }

  @Test
  void aJobWaitsForItsSwitchesUpToTheSitesLimit() throws IOException {
    cluster = CONF + "TopologyPlugin=topology/tree\nSchedulerParameters=max_switch_wait=600\n";
    Files.writeString(
        folder.resolve("topology.conf"),
        "SwitchName=a Nodes=n[1-2]\nSwitchName=b Nodes=p[1-2]\nSwitchName=top Switches=a,b\n");
    replay(
        "Elapsed|Timelimit|ReqCPUS|ReqNodes|SubmitLine",
        List.of("01:00|05:00|3|3|sbatch --switches=1 a.sh"));

    assertThat(Long.parseLong(column("wait").get(0))).isBetween(600L, 700L);
  }

  @Test
  void aDependencyTakesThePlaceOfEligible() throws IOException {
    String rest = "|01:00|05:00|1|sbatch ";
    replay(
        "Eligible|Elapsed|Timelimit|ReqCPUS|SubmitLine",
        List.of(
            NINE + rest + "a.sh",
            "2026-03-02T12:00:00" + rest + "-dafterok:1 a.sh",
            "2026-03-02T12:00:00" + rest + "-dafterok:77 a.sh"));

    assertThat(waitedAnHour()).containsExactly(false, false, true);
    assertThat(Long.parseLong(column("start").get(1))).isGreaterThan(60);
  }

  @Test
  void aReservationHasTheDatesOfTheDump() throws IOException {
    setUp(
        CONF,
        "scontrol create reservation reservationname=course users=ann nodes=p2 starttime=2026-03-02T11:00:00 duration=600");
    Invoked run = replay("Elapsed|Timelimit|ReqCPUS|Reservation", List.of("01:00|05:00|1|course"));

    assertThat(run.stderr()).isEmpty();
    assertThat(column("nodes")).containsExactly("p2");
    assertThat(Long.parseLong(column("start").get(0))).isBetween(7200L, 7300L);
  }

  @Test
  void aSitesReservationsHoldForADump() throws IOException {
    Files.createDirectory(folder.resolve("state"));
    Files.writeString(folder.resolve("state/taken"), "2026-03-02T18:00:00+0000\n");
    Files.writeString(
        folder.resolve("state/reservations"),
        "ReservationName=course StartTime=2026-03-02T11:00:00 EndTime=2026-03-02T21:00:00 Duration=10:00:00 Nodes=p2 NodeCnt=1 CoreCnt=8 Features=(null) PartitionName=(null) Flags=SPEC_NODES TRES=cpu=8 Users=ann Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null) MaxStartDelay=(null)\n");
    replay("Elapsed|Timelimit|ReqCPUS|Reservation", List.of("01:00|05:00|1|course"));

    assertThat(column("nodes")).containsExactly("p2");
    assertThat(waitedAnHour()).containsExactly(true);
  }

  @Test
  void theLimitsOfTheSetupHold() throws IOException {
    String enforcing =
        CONF
            + "AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageEnforce=limits\n";
    List<String> jobs = Collections.nCopies(2, "01:00:00|02:00:00|1");
    cluster = enforcing;
    assertThat(replay("Elapsed|Timelimit|ReqCPUS", jobs).stderr()).contains("added with no limits");

    setUp(
        enforcing, "sacctmgr -i add account lab", "sacctmgr -i add user ann Account=lab MaxJobs=1");
    assertThat(replay("Elapsed|Timelimit|ReqCPUS", jobs).stderr()).isEmpty();
    assertThat(waitedAnHour()).containsExactly(false, true);
  }

  @Test
  void aWeightThatSlurmIgnoresGetsAWarning() throws IOException {
    cluster = CONF + "PriorityWeightAge=1000\n";

    assertThat(replay("Elapsed|Timelimit|ReqCPUS", List.of("01:00|05:00|1")).stderr())
        .contains("Slurm ignores PriorityWeightAge without")
        .doesNotContain("FairShare");
  }

  @Test
  void anInventedLimitEndsNoJob() throws IOException {
    replay(
        "Elapsed|ReqCPUS",
        Collections.nCopies(64, "00:15:00|8"),
        "--set",
        "PartitionName.main.MaxTime=15");
    assertThat(column("state")).hasSize(64).containsOnly("COMPLETED");

    replay(
        "Elapsed|Timelimit|ReqCPUS",
        List.of("05:00:00||1", "05:00:00|10:00|1"),
        "--set",
        "PartitionName.main.DefaultTime=5");
    assertThat(column("state")).containsExactly("COMPLETED", "TIMEOUT");

    replayFile("1 0 0 900 8 -1 -1 8 -1 -1 1 1 1 -1 -1 -1 -1 -1\n".repeat(64));
    assertThat(column("state")).hasSize(64).containsOnly("COMPLETED");
  }

  @Test
  void anSwfHeaderSaysHowToReadItsLines() throws IOException {
    String parts =
        "1 0 0 600 8 -1 -1 8 60 -1 2 1 1 -1 -1 -1 -1 -1\n1 -1 5 400 8 -1 -1 8 60 -1 3 1 1 -1 -1 -1 -1 -1\n";
    replayFile("; Preemption: Yes\n; Note: requested time is CPU time\n" + parts);

    assertThat(List.of(column("state"), column("start"), column("end")))
        .containsExactly(List.of("COMPLETED"), List.of("3"), List.of("1003"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          01:00|99||COMPLETED;  more CPUs than the cluster;  larger than the cluster
          01:00|1|1T|COMPLETED; refused: Memory;             RealMemory
          00:00|1||CANCELLED;   cancelled while pending;     a period in which some did
          """)
  void noJobReplayedIsAnError(String row, String cause, String cure) throws IOException {
    Invoked run =
        replay("Start|Elapsed|ReqCPUS|ReqMem|State", List.of(NINE + "|" + row), "--compare");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.stderr()).contains("no job was replayed", "1 skipped, " + cause, cure);
    assertThat(run.stdout()).isEmpty();
    assertThat(folder.resolve("jobs.csv")).doesNotExist();
    assertThat(ctldsim("sweep", folder.resolve("trace"), "--cluster", folder.resolve(clusterName)))
        .matches(sweep -> sweep.status() == 2 && sweep.stderr().contains(cure));
  }

  @ParameterizedTest
  @CsvSource({"09:00:05, 1, ''", "12:00:00, 1, mean wait is off", "09:00:05, 99, 1 of the 2 jobs"})
  void aComparisonSaysWhetherToTrustTheReplay(String start, int cpus, String doubt)
      throws IOException {
    String row = "2026-03-02T" + start + "|01:00|05:00|";
    List<String> rows = List.of(row + 1, row + cpus);
    String text = replay("Start|Elapsed|Timelimit|ReqCPUS", rows, "--compare").stdout();
    JsonNode json =
        new ObjectMapper()
            .readTree(
                replay("Start|Elapsed|Timelimit|ReqCPUS", rows, "--compare", "--json").stdout());

    assertThat(text).contains(doubt);
    assertThat(text.contains("too far from the record to be trusted")).isEqualTo(!doubt.isEmpty());
    assertThat(json.at("/compare/trusted").asBoolean()).isEqualTo(doubt.isEmpty());
  }

  @Test
  void resultsByGroup() throws IOException {
    String dump =
        "JobID|User|Account|QOS|Submit|Elapsed|Timelimit|ReqCPUS\n"
            + "1|ann|lab|high|"
            + NINE
            + "|01:00:00|02:00:00|32\n"
            + "2|=bob|lab||"
            + NINE
            + "|01:00:00|02:00:00|1\n"
            + "3|=bob|art||"
            + NINE
            + "|01:00:00|02:00:00|64\n";
    JsonNode json = new ObjectMapper().readTree(replayFile(dump, "--json").stdout());
    String text =
        replayFile(dump, "--by", "size,user", "--by", "account", "--csv", folder.resolve("by.csv"))
            .stdout();

    assertThat(json.at("/users/ann/mean_wait").asDouble()).isEqualTo(3);
    assertThat(json.at("/users/=bob/max_wait").asLong()).isGreaterThan(3600);
    assertThat(json.at("/accounts/lab/jobs").asInt()).isEqualTo(2);
    assertThat(json.at("/accounts/art/skipped").asInt()).isEqualTo(1);
    assertThat(json.get("qos").fieldNames()).toIterable().containsExactly("(none)", "high");
    assertThat(json.get("sizes").fieldNames()).toIterable().containsExactly("1 CPU", "17-64 CPUs");
    assertThat(text)
        .containsPattern("art +0 +1 +- ")
        .containsPattern("ann +1 +0 +00:00:03")
        .doesNotContain("QOS");
    assertThat(column("size")).containsExactly("17-64 CPUs", "1 CPU");
    assertThat(Files.readString(folder.resolve("by.csv")))
        .startsWith("by,name,jobs,")
        .contains("\nuser,'=bob,1,1,", "\npartition,main,2,");
    assertThat(replayFile(dump, "--csv", folder.resolve("by.csv")).status()).isZero();
    assertThat(replayFile(dump, "--by", "team").stderr()).contains("choose from user");
  }

  @Test
  void jitterIsSeededAndBounded() throws IOException {
    List<String> jobs = Collections.nCopies(40, "01:00|05:00|1");
    List<List<String>> submits = new ArrayList<>();
    for (int seed : List.of(1, 1, 2)) {
      replay("Elapsed|Timelimit|ReqCPUS", jobs, "--jitter", "30s", "--seed", seed);
      submits.add(column("submit"));
    }

    assertThat(submits.get(0)).isEqualTo(submits.get(1)).isNotEqualTo(submits.get(2));
    assertThat(Lists.transform(submits.get(2), Long::parseLong))
        .hasSize(40)
        .isSorted()
        .allMatch(second -> second <= 30);
  }
}
