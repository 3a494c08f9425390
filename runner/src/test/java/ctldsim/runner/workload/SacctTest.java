package ctldsim.runner.workload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.error.InputException;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SacctTest {
  private static final String HEADER =
      "JobID|JobName|User|Submit|Start|Elapsed|Timelimit|ReqCPUS|ReqNodes|ReqMem|ReqTRES|AllocTRES|State\n";
  private static final String FIRST =
      "7|train|zoë|2026-03-14T10:00:00|2026-03-14T10:00:05|00:01:40|01:00:00|8|2|16G"
          + "|cpu=8,gres/gpu=4,mem=16G,node=2|cpu=8,gres/gpu=4,mem=16G,node=2|COMPLETED\n";
  private static final String SECOND =
      "8|test|bob|2026-03-14T13:00:09|2026-03-14T13:02:00|1-00:00:01|UNLIMITED|1|1|500Mc|||CANCELLED by 5\n";
  private static final String STEP =
      "7.0|step||2026-03-14T10:00:05|2026-03-14T10:00:05|00:01:40||8|2|||cpu=8|COMPLETED\n";
  private static final String DUMP = HEADER + FIRST + STEP + SECOND;
  private static final String JSON =
      """
      {"meta": {"jobs": 1}, "jobs": [{"job_id": 7, "user": "zoë", "steps": [{"time": {}}], "state": {"current": ["COMPLETED"]},
        "time": {"submission": 1773482400, "eligible": 0, "start": 1773482405, "elapsed": 100,
          "limit": {"set": true, "infinite": false, "number": 60}},
        "array": {"job_id": 0, "task_id": null}, "required": {"CPUs": 8},
        "tres": {"requested": [{"type": "mem", "name": "", "count": 16384}, {"type": "node", "count": 2},
          {"type": "gres", "name": "gpu", "count": 4}]}}]}
      """;

  @TempDir Path folder;

  private ReadTrace read(String text) throws IOException {
    return ReadTrace.of(Files.writeString(folder.resolve("dump"), text));
  }

  private void assertLikeClean(String text) throws IOException {
    assertThat(read(text).jobs).isEqualTo(read(DUMP).jobs);
  }

  @Test
  void aJobAsksForWhatItsReqColumnsSay() throws IOException {
    ReadTrace dump = read(DUMP);

    assertThat(dump.ids()).containsExactly("7", "8");
    assertThat(dump.resources(0))
        .isEqualTo(
            ResourceRequest.DEFAULT.toBuilder()
                .tasks(8)
                .minNodes(2)
                .maxNodes(2)
                .memory(new MemorySpec(MemorySpec.Per.NODE, 8192))
                .gres(ImmutableList.of(GresRequest.perNode("gpu", null, 2)))
                .build());
    assertThat(dump.resources(1).memory()).isEqualTo(new MemorySpec(MemorySpec.Per.CPU, 500));
    assertThat(dump.jobs).extracting(TraceJob::runTime).containsExactly(100L, 86_401L);
    assertThat(dump.jobs)
        .extracting(job -> job.timeLimit().orElseThrow())
        .containsExactly(3600L, SlurmTime.INFINITE);
  }

  @Test
  void olderFormsOfMemory() throws IOException {
    assertThat(read(HEADER + FIRST.replace("|16G", "|1.50Gn")).resources(0).memory())
        .isEqualTo(new MemorySpec(MemorySpec.Per.NODE, 1536));
    assertThat(read(HEADER + FIRST.replace("|16G", "|2147486448Mn")).resources(0).memory())
        .isEqualTo(new MemorySpec(MemorySpec.Per.CPU, 2800));
    assertThat(read(HEADER + SECOND.replace("500Mc", "0n")).resources(0).memory()).isNull();
  }

  @Test
  void aJobThatGotMoreThanItsOneNodeHadLeftTheNumberOpen() throws IOException {
    ResourceRequest request =
        read(HEADER + SECOND.replace("|1|1|500Mc||", "|64|1|64G|gres/gpu:a100=3,gres/gpu=3|node=4"))
            .resources(0);

    assertThat(request.maxNodes()).isZero();
    assertThat(request.memory()).isEqualTo(new MemorySpec(MemorySpec.Per.CPU, 1024));
    assertThat(request.gres()).containsExactly(new GresRequest("gpu", "a100", 0, 3, 0, 0));
  }

  @Test
  void anyDelimiterWillDo() throws IOException {
    assertLikeClean(DUMP.replace("\n", "|\n"));
    for (String delimiter : List.of(";", "\t", "@@", "|:|", ",")) {
      assertLikeClean(DUMP.replace("|", delimiter));
    }
  }

  @Test
  void aNameMayHoldDelimitersAndLineBreaks() throws IOException {
    assertLikeClean(DUMP.replace("train", "a|b|c"));
    assertLikeClean(DUMP.replace("train", "if x | y\n\nthen\n fi|z").replace("test", "\"open"));
    assertLikeClean(
        HEADER.strip()
            + "|SubmitLine\n"
            + FIRST.strip()
            + "|sbatch --wrap a\nb | c\n"
            + SECOND.strip()
            + "|x|y\n");
  }

  @Test
  void fixedWidths() throws IOException {
    String table =
        """
        JobID                     Submit    Elapsed ReqCPUS    ReqTRES
        ------------ ------------------- ---------- ------- ----------
        7            2026-03-14T10:00:00   00:01:40       8      cpu=8
        7.batch      2026-03-14T10:00:00   00:01:40       8
        """;

    assertThat(read(table).jobs).extracting(TraceJob::runTime).containsExactly(100L);
    assertThat(read(table).notices).singleElement().asString().contains("Timelimit");
    assertThatThrownBy(() -> read(table.replace("     cpu=8", "billing=8+")))
        .hasMessageContaining("cut ReqTRES short");
  }

  @Test
  void json() throws IOException {
    assertThat(read(JSON).jobs).containsExactly(read(DUMP).jobs.get(0));
    assertThatThrownBy(() -> read(JSON.substring(0, 200)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("JSON is damaged");
  }

  @Test
  void whatASpreadsheetDoesMakesNoDifference() throws IOException {
    String quoted = DUMP.replaceAll("(?m)^(.+)$", "\"$1\"").replace("|", "\",\"");
    assertLikeClean("\uFEFFJobs of March,,\r\n,,,\r\n" + quoted.replace("\n", "\r\n") + ",,,\r\n");
    assertLikeClean(
        DUMP.replace("JobID", "job id").replace("7.0|", "7|").replace("|00:01:40", "|0:01:40"));
    for (String date :
        List.of(
            "2026-03-14 ",
            "2026/3/14 ",
            "14.03.2026 ",
            "3/14/26 ",
            "14/03/2026 ",
            "14-Mar-2026 ",
            "March 14, 2026 ")) {
      assertLikeClean(DUMP.replace("2026-03-14T", date));
    }
    assertLikeClean(
        DUMP.replace("T13:00:09", " 1:00:09 PM").replace("2026-03-14T10:00:00", "46095.41666667"));
    assertThat(ReadTrace.of(Files.writeString(folder.resolve("latin"), DUMP, ISO_8859_1)).jobs)
        .isEqualTo(read(DUMP).jobs);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "46095.375",
        "46095,375",
        "2026-03-14T09:00:00.000Z",
        "2026-03-14 10:30:00+01:30",
        "2026-03-14 04:00:00 -0500",
        "Saturday, March 14, 2026, 9:00:00\u202fam",
        "Sat 14 Mar 26 09:00:00 UTC",
        "14. 3. 2026 9:00:00,5"
      })
  void nineOClockInOtherSpellings(String moment) throws IOException {
    ReadTrace dump = read(DUMP.replace("2026-03-14T10:00:00", moment));

    assertThat(dump.jobs).isEqualTo(read(DUMP.replace("T10:00:00", "T09:00:00")).jobs);
    assertThat(dump.notices).isEmpty();
  }

  @Test
  void aSerialDayThatLooksRoundedIsReadWithAWarning() throws IOException {
    assertThat(read(DUMP.replace("2026-03-14T10:00:00", "46095.38")).notices)
        .singleElement()
        .asString()
        .contains("may have been rounded");
  }

  @Test
  void whatIsAmbiguousOrLostIsSaid() throws IOException {
    assertThatThrownBy(() -> read(DUMP.replace("2026-03-14T", "03/04/2026 ")))
        .hasMessageContaining("with the day or with the month");
    assertThatThrownBy(() -> read(DUMP.replace("00:01:40", "0.001157")))
        .hasMessageContaining("Elapsed");
    assertThatThrownBy(() -> read(HEADER + FIRST + SECOND.substring(0, 40)))
        .hasMessageContaining("the row has 5 fields");
    assertThat(read(DUMP.replace("T10:00:00", " 10:00")).notices)
        .singleElement()
        .asString()
        .contains("lost their seconds");
    assertThatThrownBy(() -> read(HEADER + FIRST.replaceFirst("7", "7_[1-999999999]")))
        .hasMessageContaining("limit");
    assertThatThrownBy(() -> read(HEADER + FIRST.replaceFirst("7", "7_[1-999999]")))
        .hasMessageContaining("limit");
    assertThat(read(DUMP + "Total: 2 jobs\n").notices)
        .singleElement()
        .asString()
        .contains("belongs to no row");
  }

  @Test
  void aMissingColumnIsNamedWithTheCommandThatHasIt() {
    assertThatThrownBy(() -> read(DUMP.replace("Submit", "Other")))
        .hasMessage("the dump lacks the column Submit")
        .isInstanceOfSatisfying(
            InputException.class,
            problem -> assertThat(problem.hint().orElseThrow()).contains("sacct -"));
  }

  @Test
  void everyJobIsReplayedOrCounted() throws IOException {
    ReadTrace dump =
        read(
            """
        JobID|Submit|Eligible|Start|Elapsed|Timelimit|ReqCPUS|State
        1|2026-03-14T10:00:09|2026-03-14T10:01:09|2026-03-14T10:02:00|00:00:10|00:05:00|1|REQUEUED
        1|2026-03-14T10:02:10|Unknown|2026-03-14T10:05:00|00:00:20|00:05:00|1|RUNNING
        2_[1-9:4,12%2]|2026-03-14T10:00:00|Unknown|Unknown|00:00:00|00:05:00|1|PENDING
        3|2026-03-14T10:00:01|Unknown|None|00:00:00|Partition_Limit|1|CANCELLED by 0
        4_[1-2]|2026-03-14T10:00:02|Unknown|2026-03-14T10:00:03|00:00:00|Partition_Limit|1|FAILED
        JobID|Submit|Eligible|Start|Elapsed|Timelimit|ReqCPUS|State
        1|2026-03-14T10:02:10|Unknown|2026-03-14T10:05:00|00:00:50|00:05:00|1|COMPLETED
        """);

    assertThat(dump.ids()).containsExactly("4_1", "4_2", "1", "1");
    assertThat(dump.jobs).extracting(TraceJob::runTime).containsExactly(0L, 0L, 10L, 50L);
    assertThat(dump.jobs)
        .extracting(job -> job.eligible() - job.submit())
        .containsExactly(0L, 0L, 60L, 0L);
    assertThat(dump.skipped)
        .isEqualTo(
            ImmutableMap.of("still pending", 4, "cancelled while pending", 1, "listed twice", 1));
  }

  @Test
  void aDamagedDumpIsReadOrRefusedAndNeverCrashes() throws IOException {
    Random random = new Random(8);
    String noise = "|,;\"\n[]_-:.=09 {}%/K";
    int refused = 0;
    for (int trial = 0; trial < 600; trial++) {
      StringBuilder text =
          new StringBuilder(List.of(DUMP, DUMP.replace('|', ','), JSON).get(trial % 3));
      for (int edit = 0; edit < 3; edit++) {
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + random.nextInt(4),
            String.valueOf(noise.charAt(random.nextInt(noise.length()))));
      }
      try {
        assertThat(read(text.toString()).jobs)
            .allMatch(job -> job.runTime() >= 0 && job.eligible() >= job.submit());
      } catch (InputException problem) {
        assertThat(problem.location()).isPresent();
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 599);
  }

  /** The twin of {@link #dumpsOfRealSites}, with the traits of those files in one of our own. */
  @Test
  void aGzippedDumpWithArrayRangesAndCommandsOfSeveralLines() throws IOException {
    String rest = "|2026-03-14T10:00:00|2026-03-14T10:00:05|00:01:00|1|COMPLETED|";
    String text =
        String.join(
            "\n",
            "JobID|Submit|Start|Elapsed|ReqCPUS|State|SubmitLine|",
            "5_100" + rest + "sbatch --wrap 'date\nhostname'|",
            "5_100.batch" + rest + "|",
            "5_[1-3,7]|2026-03-14T10:00:00|Unknown|00:00:00|1|PENDING|sbatch job.sh|\n");
    Path file = folder.resolve("dump.psv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(ISO_8859_1));
    }

    ReadTrace dump = ReadTrace.of(file);

    assertThat(dump.ids()).containsExactly("5_100");
    assertThat(dump.skipped.values()).containsExactly(4);
    assertThatThrownBy(() -> read(text.replace("|Submit|", "|End|")))
        .hasMessageContaining("Submit");
  }

  @Test
  void dumpsOfRealSites() {
    Path samples = Path.of(System.getProperty("dumps", "../../shared/data/sacct"));
    assumeTrue(Files.isDirectory(samples), "the collection of real sites' files is absent");

    ImmutableMap.of(
            "json-23.11-gpu.json",
            1,
            "ub-all-fields-2101.psv",
            12,
            "ub-submitline-multiline.psv",
            6,
            "xdmod-array-ranges.psv",
            23,
            "xdmod-pozidriv.psv.gz",
            11_704)
        .forEach(
            (name, jobs) -> {
              ReadTrace dump = ReadTrace.of(samples.resolve(name));
              assertThat(
                      dump.jobs.size()
                          + dump.skipped.values().stream().mapToInt(count -> count).sum())
                  .as(name)
                  .isEqualTo(jobs);
            });
    for (String name :
        List.of("beluga-arrays-steps-trailing-pipe.psv", "hyak-default-fixed-width.txt")) {
      assertThatThrownBy(() -> ReadTrace.of(samples.resolve(name))).hasMessageContaining("Submit");
    }
  }
}
