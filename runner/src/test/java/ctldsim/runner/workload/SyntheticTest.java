package ctldsim.runner.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SyntheticTest {
  private static final Path EXAMPLE = Path.of("../workloads/gpu-day.yaml");

  @TempDir Path folder;

  private ReadTrace read(String text) throws IOException {
    return ReadTrace.of(Files.writeString(folder.resolve("load.yaml"), text));
  }

  @Test
  void aSeedMeansTheSameJobsInEveryVersion() {
    List<TraceJob> jobs = ReadTrace.of(EXAMPLE).jobs;

    assertThat(jobs.get(199).submit()).isEqualTo(91_229);
    assertThat(jobs.stream().mapToLong(TraceJob::runTime).sum()).isEqualTo(326_159);
    assertThat(ReadTrace.of(EXAMPLE, OptionalLong.of(1)).jobs).isEqualTo(jobs);
    assertThat(ReadTrace.of(EXAMPLE, OptionalLong.of(2)).jobs).isNotEqualTo(jobs);
  }

  @Test
  void theDrawsFollowTheDescription() throws IOException {
    List<TraceJob> jobs =
        read("""
        jobs: 20000
        arrivals: {per_hour: 60, daily_swing: 1}
        mix:
          wide: {weight: 3, nodes: {min: 2, max: 4}, cpus: 2, run_time: {median: 10m, p95: 1h}, time_limit_factor: 1.5}
          narrow: {run_time: {mean: 5m}}
        """)
            .jobs;
    List<TraceJob> wide = jobs.stream().filter(job -> job.timeLimit().isPresent()).toList();
    long[] times = wide.stream().mapToLong(TraceJob::runTime).sorted().toArray();

    assertThat(wide.size()).isCloseTo(15_000, withinPercentage(2));
    assertThat(times[times.length / 2]).isCloseTo(600, withinPercentage(4));
    assertThat(times[times.length * 95 / 100]).isCloseTo(3600, withinPercentage(6));
    assertThat(wide.stream().map(job -> job.terms().resources().tasks()).distinct())
        .containsOnly(4, 6, 8);
    assertThat(
            jobs.stream()
                .filter(job -> job.timeLimit().isEmpty())
                .mapToLong(TraceJob::runTime)
                .average()
                .orElseThrow())
        .isCloseTo(300, withinPercentage(4));
    assertThat(jobs.get(19_999).submit()).isCloseTo(1_200_000, withinPercentage(4));
    // The first half of a day has 1/2 + 1/pi of its jobs.
    assertThat(jobs.stream().filter(job -> job.submit() % 86_400 < 43_200).count())
        .isCloseTo(16_366, withinPercentage(2));
  }

  @Test
  void aMistakeIsNamed() {
    String start = "jobs: 1\narrivals: {per_hour: 1}\nmix:\n  one: ";

    assertThatThrownBy(() -> read(start + "{runtime: 5m}"))
        .hasMessageContaining("has no key \"runtime\"");
    assertThatThrownBy(() -> read(start + "{run_time: {min: 5m}}"))
        .hasMessageContaining("min and max");
    assertThatThrownBy(() -> read(start + "{run_time: {median: 5m, p95: 1m}}"))
        .hasMessageContaining("no less than the median");
  }
}
