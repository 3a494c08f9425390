package ctldsim.protocol.accounting;

import ctldsim.common.kernel.Clock;

/** The span of time that sacct searches. {@code since} is {@code Clock.UNSET} for all time. */
public record TimeWindow(long since, long until) {
  public static final TimeWindow ALWAYS = new TimeWindow(Clock.UNSET, Clock.NEVER);

  /**
   * Whether something that lasted from {@code from} to {@code to} falls in it. In a window of one
   * second, what ended in that second is already over.
   */
  public boolean overlaps(long from, long to) {
    return from != Clock.UNSET
        && from <= until
        && (to == Clock.UNSET || (to >= since && until > since) || to > since);
  }

  public long clamp(long moment) {
    return Math.min(Math.max(moment, since), until);
  }
}
