package ctldsim.runner.replay;

/**
 * The figures of a set of jobs. Times are seconds.
 *
 * @param jobs those submitted; the waits and the slowdown are of the ones that {@code started}
 * @param refused those that the cluster would not take; counted only for a {@link JobGrouping}
 * @param utilization the share of the CPUs' time, over the whole replay, in which jobs ran on them
 * @param configuring the time that the jobs spent in CONFIGURING, summed
 */
public record Measures(
    long jobs,
    long refused,
    long started,
    double meanWait,
    double medianWait,
    long p95Wait,
    long maxWait,
    double boundedSlowdown,
    long makespan,
    double utilization,
    double gpuUtilization,
    long configuring,
    long requeues) {

  public double meanConfiguring() {
    return jobs == 0 ? 0 : (double) configuring / (double) jobs;
  }
}
