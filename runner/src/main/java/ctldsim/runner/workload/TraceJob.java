package ctldsim.runner.workload;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.job.ResourceRequest;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A job of a workload. Moments are seconds on the trace's own clock.
 *
 * @param eligible before which it may not start; {@code submit} unless something held it back
 * @param timeLimit seconds in whole minutes, or {@code SlurmTime.INFINITE}; empty for the
 *     partition's
 * @param limitIsInvented whether the trace did not give the limit, which then never ends the job
 * @param recorded what really became of it, if the trace says
 */
public record TraceJob(
    String id,
    long submit,
    long eligible,
    long runTime,
    OptionalLong timeLimit,
    boolean limitIsInvented,
    Terms terms,
    @Nullable Recorded recorded) {

  /** No moment or duration of a trace is longer, which keeps every sum far from overflow. */
  static final long MOST_SECONDS = 10_000_000_000L;

  /** No count of CPUs, nodes or GRES is higher. */
  static final int MOST_COUNT = 100_000_000;

  /**
   * Who asks for what. Many jobs have the same terms.
   *
   * @param partitions empty for the default one
   */
  public record Terms(
      String user,
      @Nullable String account,
      @Nullable String qos,
      ImmutableList<String> partitions,
      ResourceRequest resources,
      @Nullable String licenses,
      Extras extras) {

    /** The fewest CPUs that will do. */
    public long cpus() {
      return (long) Math.max(1, resources.tasks()) * Math.max(1, resources.cpusPerTask());
    }
  }

  /**
   * What only a dump tells of a job.
   *
   * @param heldByUser whether it had {@code --hold} or {@code --begin}
   */
  public record Extras(
      @Nullable String reservation,
      int nice,
      boolean noRequeue,
      ImmutableList<Parent> parents,
      boolean heldByUser) {
    static final Extras NONE = new Extras(null, 0, false, ImmutableList.of(), false);
  }

  /** A job or an array of the trace, which must have started or ended first. */
  public record Parent(String id, boolean mustEnd) {}

  /** When the job really started, and on how many CPUs. */
  public record Recorded(long start, long cpus) {}

  /** The id of what was submitted in one go: its array, its heterogeneous job, or else itself. */
  public String submission() {
    int end = CharMatcher.anyOf("_+").indexIn(id);
    return end < 0 ? id : id.substring(0, end);
  }

  /** Which component of a heterogeneous job it is, if any. */
  public OptionalInt offset() {
    return offsetIn(id);
  }

  static OptionalInt offsetIn(String id) {
    int plus = id.indexOf('+');
    Integer offset = plus < 0 ? null : Ints.tryParse(id.substring(plus + 1));
    return offset == null ? OptionalInt.empty() : OptionalInt.of(offset);
  }

  /** The same job, submitted some seconds later, and with the same recorded wait. */
  TraceJob delayedBy(long seconds) {
    return new TraceJob(
        id,
        submit + seconds,
        Math.max(eligible, submit + seconds),
        runTime,
        timeLimit,
        limitIsInvented,
        terms,
        recorded == null ? null : new Recorded(recorded.start() + seconds, recorded.cpus()));
  }

  TraceJob longerBy(long seconds) {
    long longer = Math.min(MOST_SECONDS, runTime + seconds);
    return new TraceJob(id, submit, eligible, longer, timeLimit, limitIsInvented, terms, recorded);
  }

  /** Slurm keeps a time limit in whole minutes. */
  static OptionalLong limitOf(long seconds) {
    return OptionalLong.of(
        seconds >= SlurmTime.INFINITE ? seconds : Math.max(1, (seconds + 59) / 60) * 60);
  }
}
