package ctldsim.runner.replay;

import com.google.common.collect.ImmutableList;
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
   * @param missing how many jobs really started, and did not in the replay
   */
  public record Result(Measures replayed, Measures recorded, double waitDifference, long missing) {

    /** Why the replay is too far from the record to answer for it. Empty if it is close. */
    public ImmutableList<String> doubts() {
      ImmutableList.Builder<String> doubts = ImmutableList.builder();
      long inRecord = recorded.jobs() + missing;
      if ((double) missing > MOST_MISSING * (double) inRecord) {
        doubts.add(missing + " of the " + inRecord + " jobs that really ran did not start");
      }
      if (isFar(Math.abs(replayed.meanWait() - recorded.meanWait()), MOST_ERROR_OF_MEAN)) {
        doubts.add("its mean wait is off by more than a quarter");
      } else if (isFar(waitDifference, 1)) {
        doubts.add("a job's two waits differ by more than the mean wait itself");
      }
      return doubts.build();
    }

    private boolean isFar(double seconds, double share) {
      return seconds > Math.max(SECONDS_OF_CHANCE, share * recorded.meanWait());
    }
  }

  private static final double MOST_MISSING = 0.05;
  private static final double MOST_ERROR_OF_MEAN = 0.25;

  /** Two runs of a real Slurm differ by about a backfill interval for each job. */
  private static final double SECONDS_OF_CHANCE = 60;

  private final Path trace;
  private final Totals replayed = new Totals();
  private final Totals recorded = new Totals();
  private Capacity cluster = new Capacity(0, 0);
  private double differenceSum;
  private long missing;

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
    } else if (real != null) {
      missing++;
    }
  }

  @Override
  public void refused(TraceJob job) {
    missing += job.recorded() == null ? 0 : 1;
  }

  private static void add(Totals totals, long submit, long start, long end, long cpus) {
    totals.addJob(submit, 0, 0);
    totals.addRun(submit, start, end, end - start);
    totals.addUse(new Capacity(cpus, 0), end - start);
  }

  public Result result() {
    Measures ours = replayed.measures(cluster, replayed.makespan());
    return new Result(
        ours,
        recorded.measures(cluster, recorded.makespan()),
        differenceSum / (double) Math.max(1, ours.jobs()),
        missing);
  }
}
