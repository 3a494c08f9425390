package ctldsim.runner.replay;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Longs;
import ctldsim.protocol.job.JobStatus;
import java.util.Arrays;

/** Folds jobs into {@link Measures}, in memory that does not grow with their number. */
final class Totals {
  /** A shorter job counts as this long in its slowdown, as is usual in the literature. */
  private static final long SLOWDOWN_BOUND = 10;

  /** Percentiles are exact up to 2^18 s, three days, and beyond that to 1 part in 131,000. */
  private static final int WAIT_BITS = 18;

  private final Multiset<Long> waits = HashMultiset.create();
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
    int dropped = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(wait) - WAIT_BITS);
    waits.add(wait >> dropped << dropped);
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
    long[] distinct = Longs.toArray(waits.elementSet());
    Arrays.sort(distinct);
    return new Measures(
        jobs,
        refused,
        started,
        ratio(waitSum, (double) started),
        (double) (waitAt(distinct, (started + 1) / 2) + waitAt(distinct, started / 2 + 1)) / 2,
        waitAt(distinct, (95 * started + 99) / 100),
        maxWait,
        ratio(slowdownSum, (double) started),
        makespan(),
        ratio(cpuSeconds, (double) capacity.cpus() * (double) span),
        ratio(gpuSeconds, (double) capacity.gpus() * (double) span),
        configuring,
        requeues);
  }

  /** The wait of this rank, counted from 1. */
  private long waitAt(long[] distinct, long rank) {
    long passed = 0;
    for (long wait : distinct) {
      passed += waits.count(wait);
      if (passed >= rank) {
        return wait;
      }
    }
    return 0;
  }

  private static double ratio(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
