package ctldsim.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastCommandTest {
  private static final Path CAMPUS = RealSnapshotsTest.SNAPSHOTS.resolve("fairshare-static");

  @TempDir Path folder;

  private static JsonNode forecast(Object... arguments) throws IOException {
    Invoked run =
        Invoked.ctldsim(
            ObjectArrays.concat(new Object[] {"forecast", "--json"}, arguments, Object.class));
    assertThat(run.status()).as(run.stderr()).isZero();
    return new ObjectMapper().readTree(run.stdout());
  }

  private static JsonNode job(JsonNode forecast, String id) {
    return forecast
        .get("jobs")
        .valueStream()
        .filter(job -> job.get("job").asText().equals(id))
        .findFirst()
        .orElseThrow();
  }

  private Path copyOfCampus() throws IOException {
    Path copy = folder.resolve("site");
    try (Stream<Path> files = Files.walk(CAMPUS)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(CAMPUS.relativize(file).toString()));
      }
    }
    return copy;
  }

  @Test
  void aJobThatNeverStartsSaysWhatKeepsItInTheEnd() throws IOException {
    JsonNode forecast = forecast(CAMPUS);

    assertThat(forecast.get("taken").asText()).isEqualTo("2026-12-27T06:25:38+00:00");
    assertThat(job(forecast, "43").toString())
        .isEqualTo(
            "{\"job\":\"43\",\"user\":\"user1\",\"start\":null,\"nodes\":null,\"reason\":\"JobHeldUser\"}");
    assertThat(job(forecast, "28").get("reason").asText()).isEqualTo("DependencyNeverSatisfied");
    assertThat(job(forecast, "21_10").get("reason").asText()).isEqualTo("JobArrayTaskLimit");
  }

  @Test
  void slurmsOwnEstimatesAreNotRead() throws IOException {
    Path site = copyOfCampus();
    Path jobs = site.resolve("state/jobs");
    String spoilt =
        Files.readString(jobs)
            .replaceAll(
                "(?s)(JobState=PENDING.*?)StartTime=\\S+ EndTime=\\S+",
                "$1StartTime=soon EndTime=later")
            .replaceAll("SchedNodeList=\\S+", "SchedNodeList=[");
    Files.writeString(jobs, spoilt);

    assertThat(forecast(site)).isEqualTo(forecast(CAMPUS));
  }

  @Test
  void filesAreReadAsWindowsSavesThem() throws IOException {
    Path site = copyOfCampus();
    for (String name : new String[] {"taken", "jobs", "nodes", "partitions", "reservations"}) {
      Path file = site.resolve("state").resolve(name);
      Files.writeString(
          file, Files.readString(file).replace("\n", "\r\n"), StandardCharsets.UTF_16);
    }

    assertThat(forecast(site)).isEqualTo(forecast(CAMPUS));
  }

  @Test
  void commandsGiveBothFutures() throws IOException {
    JsonNode plain = forecast(CAMPUS);
    JsonNode changed =
        forecast(
            CAMPUS,
            "--do",
            "scontrol update nodename=bm[1-2] state=drain reason=test",
            "--do",
            "scontrol release 43",
            "--do",
            "scancel 21_9",
            "--do",
            "scontrol requeue 6",
            "--do",
            "sbatch --uid user1 -t1 --wrap 'sleep 5'");

    assertThat(job(changed, "44").get("start").isNull()).isTrue();
    assertThat(job(changed, "44").get("start_without")).isEqualTo(job(plain, "44").get("start"));
    assertThat(job(changed, "43").get("start").isNumber()).isTrue();
    assertThat(job(changed, "43").get("start_without").isNull()).isTrue();
    assertThat(job(changed, "21_9").get("reason").asText()).isEqualTo("Cancelled");
    assertThat(job(changed, "6").get("start").asLong()).isGreaterThan(120);
    assertThat(job(changed, "6").get("start_without").toString()).isEqualTo("0");
    assertThat(job(changed, "54").get("start").isNumber()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"54, 54+0 54+1", "54+0, 54+0", "54+1, 54+1", "55, 54+1"})
  void componentsGoByLeaderAndOffset(String chosen, String listed) throws IOException {
    JsonNode jobs =
        forecast(CAMPUS, "--do", "sbatch --uid user1 -t1 : -n1 --wrap 'sleep 5'", "--job", chosen)
            .get("jobs");

    assertThat(jobs.findValuesAsText("job")).containsExactly(listed.split(" "));
    assertThat(jobs.findValues("start")).allMatch(JsonNode::isNumber);
  }

  @Test
  void aCommandThatFailsStopsTheForecast() {
    Invoked run =
        Invoked.ctldsim("forecast", CAMPUS, "--do", "scontrol update nodename=no state=resume");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.stderr()).contains("--do scontrol update", "Invalid node name");
    assertThat(run.stdout()).isEmpty();
  }

  @Test
  void aChoiceOfJobsChangesNoStart() throws IOException {
    JsonNode all = forecast(CAMPUS);

    assertThat(forecast(CAMPUS, "--job", "21_10,27").get("jobs"))
        .containsExactly(job(all, "21_10"), job(all, "27"));
    assertThat(forecast(CAMPUS, "--job", "21").get("jobs")).hasSize(7);
    assertThat(forecast(CAMPUS, "--user", "user6").findValuesAsText("job"))
        .containsExactly("36", "37", "38");
    assertThat(Invoked.ctldsim("forecast", CAMPUS, "--job", "6").stderr())
        .contains("has its nodes");
    assertThat(Invoked.ctldsim("forecast", CAMPUS, "--job", "600").status()).isEqualTo(2);
  }

  @Test
  void aHistoryEndsJobsEarlyAndGivesARange() throws IOException {
    StringBuilder dump = new StringBuilder("JobID|User|Submit|Elapsed|Timelimit|NCPUS|State\n");
    for (int job = 1; job <= 60; job++) {
      dump.append(
          job
              + "|user"
              + (1 + job % 6)
              + "|2026-12-01T00:00:00|00:"
              + (job % 50 + 10)
              + ":00|01:00:00|1|COMPLETED\n");
    }
    Path history = Files.writeString(folder.resolve("history"), dump);
    JsonNode forecast = forecast(CAMPUS, "--history", history, "--seeds", 5);

    JsonNode last = job(forecast, "27");
    assertThat(last.get("start").asLong())
        .isBetween(last.get("earliest").asLong(), last.get("latest").asLong())
        .isLessThan(job(forecast(CAMPUS), "27").get("start").asLong());
    assertThat(last.get("earliest")).isNotEqualTo(last.get("latest"));
    assertThat(job(forecast, "28").get("start").isNumber()).as("afterok is met").isTrue();
    assertThat(forecast(CAMPUS, "--history", history, "--seeds", 5)).isEqualTo(forecast);
  }

  @Test
  void theTableAndThePageSayWhoMoves() throws IOException {
    Path page = folder.resolve("forecast.html");
    Invoked run =
        Invoked.ctldsim(
            "forecast", CAMPUS, "--do", "scontrol hold 53", "--job", 53, "--html", page);

    assertThat(run.stdout())
        .containsPattern("JOB +USER +START +IN +WITHOUT +CHANGE +NODES +WAITS FOR\n")
        .containsPattern("53 +user2 +never +\\w+ +never starts +JobHeldAdmin\n")
        .contains("After scontrol hold 53: 1 later, 0 sooner.");
    assertThat(Files.readString(page)).contains("never starts", "ctldsim forecast");
  }

  /** Job 1 ran for 10 of its 60 minutes, and holds the memory that job 2 waits for. */
  private Path siteWithSuspendedJob() throws IOException {
    Path state = Files.createDirectories(folder.resolve("site/state"));
    Files.writeString(
        state.resolveSibling("slurm.conf"),
        "SelectTypeParameters=CR_CPU_Memory\nNodeName=n1 CPUs=2 RealMemory=1000\nPartitionName=p Nodes=n1 Default=YES\n");
    Files.writeString(state.resolve("taken"), "2026-03-01T09:00:00+00:00\n");
    String job =
        """
        JobId=%d JobName=a
           UserId=ann(1500) GroupId=ann(1500) MCS_label=N/A
           %s
           TimeLimit=01:00:00 SubmitTime=2026-03-01T08:00:00 Partition=p
           NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 MinMemoryNode=1000M
           StdOut=/dev/null
        """;
    String suspended =
        "Priority=0 JobState=SUSPENDED StartTime=2026-03-01T08:00:00 EndTime=2026-03-01T09:00:00"
            + " SuspendTime=2026-03-01T08:10:00 SecsPreSuspend=600 NodeList=n1 AllocTRES=cpu=1,mem=1000M,node=1";
    Files.writeString(
        state.resolve("jobs"),
        job.formatted(1, suspended)
            + job.formatted(2, "Priority=1 JobState=PENDING Reason=Resources"));
    return state.getParent();
  }

  @Test
  void aJobThatIsResumedRunsForTheRestOfItsLimit() throws IOException {
    Path site = siteWithSuspendedJob();

    assertThat(job(forecast(site), "2").get("start").isNull()).isTrue();
    assertThat(job(forecast(site, "--do", "scontrol resume 1"), "2").get("start").asLong())
        .isBetween(50 * 60L, 51 * 60L);
  }

  @Test
  void aJobThatIsResumedRunsForTheRestOfWhatItsHistorySuggests() throws IOException {
    Path history =
        Files.writeString(
            folder.resolve("dump"),
            "JobID|User|Submit|Elapsed|Timelimit|ReqCPUS\n9|ann|2026-02-01T09:00:00|00:30:00|01:00:00|1\n");

    JsonNode forecast =
        forecast(siteWithSuspendedJob(), "--history", history, "--do", "scontrol resume 1");

    assertThat(job(forecast, "2").get("start").asLong()).isBetween(20 * 60L, 21 * 60L);
  }
}
