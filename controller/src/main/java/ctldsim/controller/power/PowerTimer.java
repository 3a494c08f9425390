package ctldsim.controller.power;

import ctldsim.common.conf.ConfKey;

/**
 * The power timer that now runs for a node.
 *
 * @param key ResumeTimeout, SuspendTimeout or SuspendTime
 * @param end the first moment at which it is over
 */
public record PowerTimer(ConfKey key, long seconds, long start, long end) {
  static PowerTimer from(long start, ConfKey key, long seconds) {
    return new PowerTimer(key, seconds, start, start + seconds + 1);
  }
}
