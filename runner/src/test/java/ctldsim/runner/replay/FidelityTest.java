package ctldsim.runner.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Overrides;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Two workloads ran three times each on Slurm 26.05.3. A replay must be about as close as a rerun.
 */
class FidelityTest {
  private static final Path WORKLOADS = Path.of("src/test/resources/workloads");

  /** The waits and the ends of one run, by job. */
  private record Run(Map<String, Long> waits, List<Long> ends) {
    Run() {
      this(new TreeMap<>(), new ArrayList<>());
    }

    double meanWait() {
      return waits.values().stream().mapToLong(wait -> wait).average().orElseThrow();
    }

    double makespan() {
      return (double) Collections.max(ends);
    }

    double differenceFrom(Run other) {
      assertThat(waits.keySet()).isEqualTo(other.waits.keySet());
      return waits.keySet().stream()
          .mapToLong(id -> Math.abs(waits.get(id) - other.waits.get(id)))
          .average()
          .orElseThrow();
    }
  }

  private record Pair(Run real, Run replayed) {}

  @TestFactory
  Stream<DynamicTest> aReplayIsAsTrueAsASecondRun() {
    return Stream.of("static-backfill", "cloud-gpu")
        .map(name -> DynamicTest.dynamicTest(name, () -> check(WORKLOADS.resolve(name))));
  }

  private static void check(Path workload) {
    List<Pair> runs = IntStream.rangeClosed(1, 3).mapToObj(run -> replay(workload, run)).toList();
    double furthestRealPair =
        IntStream.range(0, 3)
            .mapToDouble(run -> runs.get(run).real().differenceFrom(runs.get((run + 1) % 3).real()))
            .max()
            .orElseThrow();

    assertThat(mean(runs, run -> run.replayed().meanWait()))
        .isCloseTo(mean(runs, run -> run.real().meanWait()), withinPercentage(10));
    assertThat(mean(runs, run -> run.replayed().makespan()))
        .isCloseTo(mean(runs, run -> run.real().makespan()), withinPercentage(4));
    assertThat(mean(runs, run -> run.replayed().differenceFrom(run.real())))
        .isLessThanOrEqualTo(1.25 * furthestRealPair);
  }

  private static double mean(List<Pair> runs, ToDoubleFunction<Pair> figure) {
    return runs.stream().mapToDouble(figure).average().orElseThrow();
  }

  private static Pair replay(Path workload, int run) {
    Pair pair = new Pair(new Run(), new Run());
    ReplayObserver collector =
        new ReplayObserver() {
          @Override
          public void ended(JobOutcome job) {
            long realStart = job.recordedStart().orElseThrow();
            pair.real().waits().put(job.job().id(), realStart - job.submit());
            pair.real().ends().add(realStart + job.job().runTime());
            pair.replayed().waits().put(job.job().id(), job.start().orElseThrow() - job.submit());
            pair.replayed().ends().add(job.end().orElseThrow());
          }
        };
    ClusterSetup cluster =
        new ClusterReader(HostFiles.ANYWHERE)
            .read(workload.resolve("cluster.yaml"), Overrides.NONE);
    assertThat(
            Replay.run(
                    workload.resolve("run" + run + ".sacct"),
                    cluster,
                    ReplayOptions.PLAIN,
                    List.of(collector))
                .skipped())
        .isEmpty();
    return pair;
  }
}
