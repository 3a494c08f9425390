package ctldsim.runner.replay;

import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.protocol.job.Allocation;
import ctldsim.runner.scenario.play.SetupPlay;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.Workload;
import ctldsim.simulation.Simulation;
import java.nio.file.Path;

/** Sets a replay beside what really happened, for the jobs that started in both. */
public final class RecordComparison implements ReplayObserver {
  /**
   * The same jobs, twice.
   *
   * @param waitDifference by how many seconds a job's two waits differ, on average
   */
  public record Result(Measures replayed, Measures recorded, double waitDifference) {}

  private final Path trace;
  private final Totals replayed = new Totals();
  private final Totals recorded = new Totals();
  private Capacity cluster = new Capacity(0, 0);
  private double differenceSum;

  public RecordComparison(Path trace) {
    this.trace = trace;
  }

  @Override
  public void beginning(Simulation simulation, Workload workload) {
    if (!workload.recordsStarts()) {
      throw new InputException(
          SourceLocation.of(trace.toString()),
          "--compare needs to know when the jobs really started",
          "that is the column Start of sacct, and the third field of SWF");
    }
    cluster = Capacity.of(SetupPlay.nodesAtStartOf(simulation));
  }

  @Override
  public void ended(JobOutcome outcome) {
    TraceJob.Recorded real = outcome.job().recorded();
    Allocation allocation = outcome.allocation();
    if (real != null && allocation != null) {
      long start = outcome.start().orElseThrow();
      long realStart = outcome.recordedStart().orElseThrow();
      add(replayed, outcome.submit(), start, outcome.end().orElseThrow(), allocation.tres().cpus());
      add(recorded, outcome.submit(), realStart, realStart + outcome.job().runTime(), real.cpus());
      differenceSum += (double) Math.abs(start - realStart);
    }
  }

  private static void add(Totals totals, long submit, long start, long end, long cpus) {
    totals.addJob(submit, 0, 0);
    totals.addRun(submit, start, end);
    totals.addUse(new Capacity(cpus, 0), end - start);
  }

  public Result result() {
    Measures ours = replayed.measures(cluster, replayed.makespan());
    return new Result(
        ours,
        recorded.measures(cluster, recorded.makespan()),
        differenceSum / (double) Math.max(1, ours.jobs()));
  }
}
