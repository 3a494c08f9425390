package ctldsim.protocol.explain;

import ctldsim.common.conf.ConfKey;
import org.jspecify.annotations.Nullable;

/**
 * What power saving has in store for a node. Durations are seconds, or {@code SlurmTime.INFINITE}.
 *
 * @param timer null if none runs that can end
 */
public record NodePower(
    long resumeTimeout, long suspendTimeout, @Nullable RunningTimer timer, Exemption exemption) {
  /**
   * ResumeTimeout, SuspendTimeout or SuspendTime, as it counts for the node.
   *
   * @param end the first moment at which it is over
   */
  public record RunningTimer(ConfKey key, long seconds, long start, long end) {}

  /** What keeps an idle node up: SuspendExcStates, or SuspendExcNodes and SuspendExcParts. */
  public enum Exemption {
    NONE,
    BY_STATE,
    BY_LIST
  }
}
