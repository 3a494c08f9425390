package ctldsim.runner.cli;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
  private static final String CONF =
      "NodeName=n[1-2] CPUs=2 RealMemory=1000\nDefMemPerCPU=10\nPartitionName=main Nodes=ALL Default=YES MaxTime=60\n";
  private static final String HEADER =
      "JobID|User|Account|QOS|Partition|Submit|Start|Elapsed|Timelimit|ReqCPUS|ReqMem\n";

  @TempDir Path folder;

  private static String job(int id, String partition, int second, String limit, int cpus) {
    return id
        + "|ann|lab|high|"
        + partition
        + "|"
        + (1_700_000_000 + second)
        + "|1700000010|00:01:39|"
        + limit
        + "|"
        + cpus
        + "|\n";
  }

  private Invoked replay(String conf, String jobs, Object... options) throws IOException {
    Path cluster =
        Files.writeString(
            folder.resolve(conf.startsWith("files:") ? "cluster.yaml" : "slurm.conf"), conf);
    List<Object> words =
        Lists.newArrayList(
            "replay",
            Files.writeString(folder.resolve("dump"), HEADER + jobs),
            "--cluster",
            cluster,
            "--jobs",
            csv());
    words.addAll(List.of(options));
    return ctldsim(words.toArray());
  }

  private Path csv() {
    return folder.resolve("jobs.csv");
  }

  @Test
  void theFiguresOfASmallCase() throws IOException {
    // Passes come at 3 s and, after the first job's end at 102 s, at the next tick.
    Invoked run =
        replay(
            CONF,
            job(1, "main", 0, "05:00", 4) + job(2, "main", 1, "05:00", 2),
            "--json",
            "--compare");

    assertThat(Files.readAllLines(csv()))
        .containsExactly(
            "job_id,submit,start,end,nodes,state,wait,partition,user,cpus,gpus,configuring,requeues,recorded_start",
            "1,0,3,102,n[1-2],COMPLETED,3,main,ann,4,0,0,0,10",
            "2,1,103,202,n1,COMPLETED,102,main,ann,2,0,0,0,10");
    assertThat(run.stdout())
        .contains(
            "\"mean_wait\": 52.50",
            "\"median_wait\": 52.5",
            "\"p95_wait\": 102",
            "\"makespan\": 202",
            "\"utilization\": 0.7351",
            "\"bounded_slowdown\": 1.530",
            "\"mean_wait_difference\": 50.00",
            "\"mean_wait\": 9.50");
    assertThat(run.stderr()).isEmpty();
  }

  @Test
  void jobsThatTakeTurnsWorkOnlyWhileTheyRun() throws IOException {
    String gang =
        "PreemptMode=GANG\nNodeName=n1 CPUs=2\nPartitionName=main Nodes=n1 OverSubscribe=FORCE:2\nSelectTypeParameters=CR_CPU\n";

    Invoked run =
        replay(gang, job(1, "main", 0, "02:00", 2) + job(2, "main", 1, "02:00", 2), "--json");

    // Each works for 99 s, and neither reaches its limit of 120 s, although both take longer.
    assertThat(Files.readAllLines(csv()).subList(1, 3))
        .containsExactly(
            "1,0,3,162,n1,COMPLETED,3,main,ann,2,0,0,0,10",
            "2,1,3,201,n1,COMPLETED,2,main,ann,2,0,0,0,10");
    assertThat(run.stdout()).contains("\"utilization\": 0.9851", "\"bounded_slowdown\": 1.828");
  }

  @Test
  void whatIsNotSubmittedIsCountedByCause() throws IOException {
    String jobs =
        job(1, "main", 0, "05:00", 5)
            + job(2, "main", 0, "05:00", 1).replace("|\n", "|9Gn\n")
            + job(3, "gone", 4, "05:00", 1)
            + job(4, "main", 4, "05:00", 1);

    // The job that is refused for its memory keeps a record, which counts.
    Invoked run = replay(CONF, jobs, "--set", "MaxJobCount=2");

    assertThat(run.stdout())
        .contains(
            "1 submitted, 3 skipped",
            "1 skipped, more CPUs than the cluster",
            "1 skipped, refused: Memory specification",
            "1 skipped, refused: MaxJobCount=2");
    assertThat(run.stderr()).contains("no partition gone");
    assertThat(Files.readAllLines(csv()).get(1)).startsWith("3,0,").contains(",main,");
  }

  @Test
  void itStopsWhenJobsCanNeverStart() throws IOException {
    Invoked run = replay(CONF, job(1, "main", 0, "02:00:00", 1) + job(2, "main", 0, "05:00", 1));

    assertThat(run.status()).isZero();
    assertThat(run.stderr()).contains("1 job that can never start (PartitionTimeLimit)", "MaxTime");
    assertThat(Files.readAllLines(csv()).get(1)).startsWith("1,0,,,,PENDING");
  }

  @Test
  void itStopsWhenNodesNeverComeUp() throws IOException {
    Invoked run =
        replay(
            """
        files:
          slurm.conf: |
            ResumeProgram=/up
            SuspendProgram=/down
            SuspendTime=60
            ReturnToService=2
            SlurmctldParameters=idle_on_node_suspend
            NodeName=c1 State=CLOUD
            PartitionName=main Nodes=ALL Default=YES
        nodes:
          c1: {boot: never}
        """,
            job(1, "main", 0, "05:00", 1),
            "--json");

    assertThat(run.stderr()).contains("can never start");
    assertThat(run.stdout())
        .contains("\"never_started\": 1")
        .doesNotContain("\"requeues\": 0", "\"total_configuring\": 0");
  }

  @Test
  void usersAccountsAndQosAreCreated() throws IOException {
    String strict =
        CONF.replace("MaxTime=60", "AllowGroups=staff AllowQos=high")
            + "AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageEnforce=associations,limits,qos\n";

    assertThat(replay(strict, job(1, "main", 0, "05:00", 1)).stdout())
        .startsWith("1 submitted, 0 skipped\n        1 COMPLETED");
  }

  @Test
  void aUsersTextIsNoFormula() throws IOException {
    replay(CONF, job(1, "main", 0, "05:00", 1).replace("ann", "=SUM(1,\"2\")"));

    assertThat(csv()).content().contains(",\"'=SUM(1,\"\"2\"\")\",");
  }

  @Test
  void aFailureLeavesTheOldFileOfJobs() throws IOException {
    replay(CONF, job(1, "main", 0, "10:00", 1));
    String old = Files.readString(csv());

    Invoked run = replay(CONF, job(1, "main", 0, "soon", 1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.stderr()).contains("dump:2: error: Timelimit");
    assertThat(csv()).hasContent(old);
    assertThat(replay(CONF, "", "--jobs", folder.resolve("dump")).stderr())
        .contains("would overwrite the input");
  }
}
