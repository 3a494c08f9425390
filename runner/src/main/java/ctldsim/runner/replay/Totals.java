package ctldsim.runner.replay;

import ctldsim.protocol.job.JobStatus;

/** Folds jobs into {@link Measures}, in memory that does not grow with their number. */
final class Totals {
  /** A shorter job counts as this long in its slowdown, as is usual in the literature. */
  private static final long SLOWDOWN_BOUND = 10;

  private final RankedWaits waits = new RankedWaits();
  private long jobs;
  private long refused;
  private long started;
  private double waitSum;
  private long maxWait;
  private double slowdownSum;
  private long firstSubmit = Long.MAX_VALUE;
  private long lastEnd;
  private double cpuSeconds;
  private double gpuSeconds;
  private long configuring;
  private long requeues;

  void add(JobOutcome outcome) {
    addJob(outcome.submit(), outcome.configuring(), outcome.status().restarts());
    if (outcome.start().isPresent()) {
      JobStatus status = outcome.status();
      addRun(
          outcome.submit(),
          outcome.start().getAsLong(),
          outcome.end().orElseThrow(),
          status.ranBy(status.endTime()));
    }
  }

  void addJob(long submit, long configuringSeconds, int restarts) {
    jobs++;
    firstSubmit = Math.min(firstSubmit, submit);
    configuring += configuringSeconds;
    requeues += restarts;
  }

  void addRefusal() {
    refused++;
  }

  /** Counts the last run of a job that has been added, which {@code ran} for so many seconds. */
  void addRun(long submit, long start, long end, long ran) {
    long wait = start - submit;
    waits.add(wait);
    started++;
    waitSum += (double) wait;
    maxWait = Math.max(maxWait, wait);
    slowdownSum += Math.max(1, (double) (end - submit) / (double) Math.max(SLOWDOWN_BOUND, ran));
    lastEnd = Math.max(lastEnd, end);
  }

  void addUse(Capacity held, long seconds) {
    cpuSeconds += (double) held.cpus() * (double) seconds;
    gpuSeconds += (double) held.gpus() * (double) seconds;
  }

  void addAll(Totals other) {
    waits.addAll(other.waits);
    jobs += other.jobs;
    refused += other.refused;
    started += other.started;
    waitSum += other.waitSum;
    maxWait = Math.max(maxWait, other.maxWait);
    slowdownSum += other.slowdownSum;
    firstSubmit = Math.min(firstSubmit, other.firstSubmit);
    lastEnd = Math.max(lastEnd, other.lastEnd);
    cpuSeconds += other.cpuSeconds;
    gpuSeconds += other.gpuSeconds;
    configuring += other.configuring;
    requeues += other.requeues;
  }

  long makespan() {
    return started == 0 ? 0 : lastEnd - firstSubmit;
  }

  /** The figures, with the use of {@code capacity} during {@code span} seconds. */
  Measures measures(Capacity capacity, long span) {
    long[] ranked = waits.at((started + 1) / 2, started / 2 + 1, (95 * started + 99) / 100);
    return new Measures(
        jobs,
        refused,
        started,
        ratio(waitSum, (double) started),
        (double) (ranked[0] + ranked[1]) / 2,
        ranked[2],
        maxWait,
        ratio(slowdownSum, (double) started),
        makespan(),
        ratio(cpuSeconds, (double) capacity.cpus() * (double) span),
        ratio(gpuSeconds, (double) capacity.gpus() * (double) span),
        configuring,
        requeues);
  }

  private static double ratio(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
