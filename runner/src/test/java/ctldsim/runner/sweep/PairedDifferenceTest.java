package ctldsim.runner.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class PairedDifferenceTest {
  private static SweepPoint point(double... waits) {
    ImmutableList.Builder<RunResult> runs = ImmutableList.builder();
    for (int seed = 0; seed < waits.length; seed++) {
      runs.add(
          new RunResult(
              new Run(ImmutableMap.of(), OptionalLong.of(seed)),
              Figures.of(
                  ImmutableMap.of("jobs", waits[seed] < 0 ? 0 : 1, "mean_wait", waits[seed])),
              ImmutableList.of()));
    }
    return new SweepPoint(runs.build());
  }

  private static PairedDifference difference(SweepPoint point, SweepPoint base) {
    return PairedDifference.of(point, base, "mean_wait", PairedDifference.RISK).orElseThrow();
  }

  /** The differences 1 to 5 have a variance of 2.5, and tables give t = 2.776 for four degrees. */
  @Test
  void theIntervalIsStudents() {
    PairedDifference difference =
        difference(point(101, 902, 33, 504, 75), point(100, 900, 30, 500, 70));

    assertThat(difference.mean()).isEqualTo(3);
    assertThat(difference.margin().orElseThrow()).isCloseTo(2.776 * Math.sqrt(0.5), within(0.001));
    assertThat(difference.verdict()).isEqualTo(PairedDifference.Verdict.HIGHER);
  }

  @Test
  void aSeedWithoutAStartedJobIsNoPair() {
    assertThat(difference(point(-1, 12), point(50, 10)))
        .isEqualTo(new PairedDifference(2, OptionalDouble.empty()));
    assertThat(PairedDifference.of(point(-1), point(5), "mean_wait", 0.05)).isEmpty();
  }
}
