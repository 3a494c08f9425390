package ctldsim.runner.replay;

import com.google.common.collect.ImmutableSet;
import java.util.OptionalLong;

/**
 * How a trace is replayed and measured.
 *
 * @param seed takes the place of a synthetic workload's own, and chooses the delays of the jitter
 * @param jitter the most seconds by which a submission is delayed
 * @param submitPlugins whether its jobs pass through JobSubmitPlugins
 */
public record ReplayOptions(
    OptionalLong seed, long jitter, ImmutableSet<JobGrouping> groupings, boolean submitPlugins) {
  public static final ReplayOptions PLAIN =
      new ReplayOptions(OptionalLong.empty(), 0, ImmutableSet.of(), /* submitPlugins= */ false);

  public ReplayOptions withSeed(OptionalLong chosen) {
    return new ReplayOptions(chosen, jitter, groupings, submitPlugins);
  }

  public ReplayOptions withEveryGrouping() {
    return new ReplayOptions(
        seed, jitter, ImmutableSet.copyOf(JobGrouping.values()), submitPlugins);
  }
}
