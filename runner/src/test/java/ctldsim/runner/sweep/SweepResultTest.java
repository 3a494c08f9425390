package ctldsim.runner.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class SweepResultTest {
  private static RunResult run(String name, double cost, double wait, int failed) {
    return new RunResult(
        new Run(ImmutableMap.of("key", name), OptionalLong.empty()),
        Figures.of(
            ImmutableMap.of(
                "jobs",
                10,
                "cost",
                cost,
                "mean_wait",
                wait,
                "states",
                failed == 0 ? ImmutableMap.of() : ImmutableMap.of("NODE_FAIL", failed))),
        ImmutableList.of());
  }

  private static List<String> unbeaten(RunResult... runs) {
    SweepResult result = new SweepResult(List.of(runs), runs.length);
    return result.points().stream().filter(result::isUnbeaten).map(SweepPoint::label).toList();
  }

  @Test
  void aTieOnOneFigureIsDecidedByTheOtherAndEqualsBothStand() {
    assertThat(
            unbeaten(
                run("a", 1, 9, 0),
                run("b", 1, 8, 0),
                run("c", 2, 8, 0),
                run("d", 3, 1, 0),
                run("e", 3, 1, 0)))
        .containsExactly("key=b", "key=d", "key=e");
  }

  @Test
  void losingJobsEarnsNoVictory() {
    assertThat(unbeaten(run("lossy", 1, 1, 3), run("sound", 2, 2, 0), run("both", 3, 3, 1)))
        .containsExactly("key=lossy", "key=sound");
  }

  @Test
  void aStateThatOneSeedLacksCountsAsNone() {
    SweepPoint point = new SweepPoint(ImmutableList.of(run("a", 1, 1, 0), run("a", 2, 1, 3)));
    assertThat(point.mean().lostJobs()).isEqualTo(1.5);
    assertThat(point.spread("cost")).isEqualTo(new SeedSpread(1.5, 1, 2, Math.sqrt(0.5)));
  }
}
