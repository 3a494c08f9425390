package ctldsim.runner.workload;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwfTest {
  private static final String JOBS =
      """
      1 100 5 30 4 1.5 -1 2 90 -1 1 7 3 -1 -1 -1 -1 -1
      2 110 -1 61 4 -1 -1 -1 -1 -1 1 -1 -1 -1 -1 -1 -1 -1
      3 120 0 0 4 -1 -1 4 60 -1 5 7 3 -1 -1 -1 -1 -1
      4 130 0 9 -1 -1 -1 -1 60 -1 1 7 3 -1 -1 -1 -1 -1
      """;

  @TempDir Path folder;

  private ReadTrace read(String text) throws IOException {
    return ReadTrace.of(Files.writeString(folder.resolve("trace"), text));
  }

  @Test
  void aJobAsksForWhatItRequestedOrElseForWhatItGot() throws IOException {
    ReadTrace trace = read("; Note: made up\n" + JOBS);

    assertThat(trace.ids()).containsExactly("1", "2");
    assertThat(trace.resources(0).tasks()).isEqualTo(2);
    assertThat(trace.resources(1).tasks()).isEqualTo(4);
    assertThat(trace.jobs).extracting(TraceJob::timeLimit).containsOnly(OptionalLong.of(120));
    assertThat(trace.jobs)
        .extracting(TraceJob::recorded)
        .containsExactly(new TraceJob.Recorded(105, 4), null);
    assertThat(trace.skipped).isEqualTo(ImmutableMap.of("no run time", 1, "no CPUs", 1));
  }

  @Test
  void howItWasSavedMakesNoDifference() throws IOException {
    List<TraceJob> clean = read(JOBS).jobs;

    assertThat(read("\uFEFF" + JOBS.replace("\n", " \r\n").strip()).jobs).isEqualTo(clean);
    assertThat(read("Jobs of May,,\njob,submit,user\n" + JOBS.replace(' ', ',') + ",,,\n").jobs)
        .isEqualTo(clean);
    assertThat(read(JOBS.replace(' ', ';').replace(";30;", ";30,0;")).jobs).isEqualTo(clean);
    assertThat(ReadTrace.of(Files.write(folder.resolve("wide"), JOBS.getBytes(UTF_16))).jobs)
        .isEqualTo(clean);
    assertThat(ReadTrace.of(gzipped(JOBS)).jobs).isEqualTo(clean);
  }

  @Test
  void aWrongLineIsNamed() {
    assertThatThrownBy(() -> read(JOBS + "5 140 0 9\n"))
        .isInstanceOfSatisfying(
            InputException.class,
            problem -> assertThat(problem.location().orElseThrow().line()).isEqualTo(5))
        .hasMessageContaining("4 fields");
    assertThatThrownBy(() -> read(JOBS.replace(" 61 ", " 1,061 ")))
        .hasMessageContaining("thousands or a fraction");
    assertThatThrownBy(() -> read(JOBS.replace(" 61 ", " " + "9".repeat(30) + " ")))
        .hasMessageContaining("field 4");
  }

  @Test
  void aCutArchiveAndAnEndlessLineAreRefused() throws IOException {
    byte[] whole = Files.readAllBytes(gzipped(JOBS));
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length - 12));
    Path endless = gzipped(JOBS + "1".repeat(3 << 20));

    assertThatThrownBy(() -> ReadTrace.of(cut)).hasMessageContaining("cut short");
    assertThatThrownBy(() -> ReadTrace.of(endless)).hasMessageContaining("longer than the limit");
  }

  @Test
  void aTraceTooLongToHoldIsSortedAsAShortOneIs() throws IOException {
    Random random = new Random(1);
    List<TraceJob> models = read(JOBS).jobs;
    List<TraceJob> jobs = new ArrayList<>();
    for (int id = 0; id < 100; id++) {
      TraceJob model = models.get(id % 2);
      jobs.add(
          new TraceJob(
              "" + id,
              random.nextInt(20),
              30,
              id,
              id % 3 == 0 ? OptionalLong.empty() : model.timeLimit(),
              id % 5 == 0,
              model.terms(),
              model.recorded()));
    }
    List<TraceJob> sorted = new ArrayList<>();

    try (Workload workload = SortedJobs.of(jobs::forEach, 7)) {
      Stream.generate(workload::next).takeWhile(Objects::nonNull).forEach(sorted::add);
    }

    jobs.sort(Comparator.comparingLong(TraceJob::submit));
    assertThat(sorted).isEqualTo(jobs);
  }

  private Path gzipped(String text) throws IOException {
    Path file = folder.resolve("packed");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(UTF_8));
    }
    return file;
  }
}
