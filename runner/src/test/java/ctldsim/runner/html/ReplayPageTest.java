package ctldsim.runner.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayPageTest {
  @TempDir Path folder;

  @Test
  void theChartsAgreeWithTheFigures() throws IOException {
    Written page =
        Written.by(folder, "replay", Written.WORKLOAD, "--cluster", Written.CLUSTER, "--json");
    JsonNode figures = new ObjectMapper().readTree(page.run().stdout());
    JsonNode report = page.report();

    double cpuSeconds =
        report.at("/overTime/0/series/0/values").valueStream().mapToDouble(JsonNode::asDouble).sum()
            * report.get("binSeconds").asDouble();
    double capacity = report.at("/overTime/0/series/1/values/0").asDouble();
    assertThat(cpuSeconds / capacity / figures.get("makespan").asDouble())
        .isCloseTo(figures.get("utilization").asDouble(), withinPercentage(1));
    assertThat(
            report
                .at("/distributions/0/bars")
                .valueStream()
                .mapToInt(bar -> bar.get("value").asInt())
                .sum())
        .isEqualTo(figures.get("jobs").asInt());
  }

  @Test
  void aGaugeGivesTheMeanOfEachBin() {
    Gauge gauge = new Gauge();
    gauge.add(1, 4);
    gauge.add(4, -3);
    gauge.passUntil(Gauge.BINS + 1);

    assertThat(gauge.binSeconds()).isEqualTo(2);
    assertThat(gauge.means()).startsWith(2.0, 4.0, 1.0).endsWith(1.0).hasSize(Gauge.BINS / 2 + 1);
  }

  @Test
  void aPeakIsNotAveragedAwayAndMustLastASecond() {
    Gauge gauge = new Gauge();
    gauge.add(5, 90);
    gauge.add(5, -90);
    gauge.add(1000, 40);
    gauge.add(1001, -40);
    gauge.passUntil(100_000);

    assertThat(gauge.peak()).isEqualTo(40);
    assertThat(gauge.peakTime()).isEqualTo(1000);
    assertThat(gauge.highs()).hasSameSizeAs(gauge.means()).startsWith(0L, 0L, 0L, 40L, 0L);
    assertThat(gauge.means()).allMatch(mean -> mean < 1);
  }

  @Test
  void aMillionChangesOverYearsFillNoMoreBins() {
    Gauge gauge = new Gauge();
    for (long job = 0; job < 500_000; job++) {
      gauge.add(400 * job, 8);
      gauge.add(400 * job + 100, -8);
    }

    assertThat(gauge.means())
        .hasSizeBetween(Gauge.BINS / 2, Gauge.BINS)
        .allSatisfy(mean -> assertThat(mean).isCloseTo(2, withinPercentage(1)));
  }
}
