package ctldsim.runner.workload;

import com.google.common.collect.ImmutableList;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.job.ResourceRequest;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A job of a workload. Moments are seconds on the trace's own clock.
 *
 * @param eligible before which it may not start; {@code submit} unless something held it back
 * @param timeLimit seconds in whole minutes, or {@code SlurmTime.INFINITE}; empty for the
 *     partition's
 * @param recorded what really became of it, if the trace says
 */
public record TraceJob(
    String id,
    long submit,
    long eligible,
    long runTime,
    OptionalLong timeLimit,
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
      @Nullable String licenses) {}

  /** When the job really started, and on how many CPUs. */
  public record Recorded(long start, long cpus) {}

  /** Slurm keeps a time limit in whole minutes. */
  static OptionalLong limitOf(long seconds) {
    return OptionalLong.of(
        seconds >= SlurmTime.INFINITE ? seconds : Math.max(1, (seconds + 59) / 60) * 60);
  }
}
