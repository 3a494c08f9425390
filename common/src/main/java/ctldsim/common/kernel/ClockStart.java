package ctldsim.common.kernel;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/**
 * The first moment of a simulation, and its time zone. Moments count the seconds on the cluster's
 * own wall clock, so dates are read and printed without a zone. The offset never changes.
 *
 * @param utcOffset the seconds by which that clock is ahead of UTC
 */
public record ClockStart(long moment, int utcOffset) {
  public static final ClockStart DEFAULT = new ClockStart(Clock.START, 0);

  public static ClockStart of(OffsetDateTime time) {
    int offset = time.getOffset().getTotalSeconds();
    return new ClockStart(time.toEpochSecond() + offset, offset);
  }

  public OffsetDateTime dateTime() {
    return Instant.ofEpochSecond(unixTime(moment)).atOffset(ZoneOffset.ofTotalSeconds(utcOffset));
  }

  /** The seconds from the start to {@code time}. */
  public long secondsUntil(long time) {
    return time - moment;
  }

  /** What {@code date +%s} prints at {@code time}. Unset and never stay what they are. */
  public long unixTime(long time) {
    return time == Clock.UNSET || time >= Clock.NEVER ? time : time - utcOffset;
  }
}
