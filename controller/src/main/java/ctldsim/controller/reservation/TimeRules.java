package ctldsim.controller.reservation;

import static ctldsim.controller.reservation.ReservationErrors.refuseIf;
import static java.util.Objects.requireNonNullElse;

import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationBuilder;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import org.jspecify.annotations.Nullable;

/** Sets the start and the end of a reservation. */
final class TimeRules {
  private static final long YEAR = 365 * 86_400L;

  /** How far in the past a time may lie. */
  private static final long LATENESS_AT_CREATION = 600;

  private static final long LATENESS_AT_UPDATE = 60;

  private TimeRules() {}

  static Reservation created(Reservation blank, ReservationSettings settings, long now) {
    boolean floats = settings.adds(ReservationFlag.TIME_FLOAT);
    long asked = requireNonNullElse(settings.start(), now);
    long start = floats ? Math.max(asked, now) : asked;
    long end = requireNonNullElse(settings.end(), start + length(settings.duration()));
    long earliest = settings.adds(ReservationFlag.FORCE_START) ? end : Math.min(start, end);
    refuseIf(end < start || earliest < now - LATENESS_AT_CREATION, AdminErrors.INVALID_TIME);
    return blank.toBuilder()
        .start(start)
        .end(end)
        .hasDuration(settings.duration() != null)
        .lead(floats ? start - now : 0)
        .build();
  }

  static Reservation updated(Reservation old, ReservationSettings settings, long now) {
    ReservationBuilder next = old.toBuilder();
    Long start = settings.start();
    if (start != null) {
      refuseIf(
          old.start() <= now || old.has(ReservationFlag.TIME_FLOAT), ReservationErrors.STARTED);
      refuseIf(start < now - LATENESS_AT_UPDATE, AdminErrors.INVALID_TIME);
      next.start(start).end(old.hasDuration() ? start + old.duration() : old.end());
    }
    Long end = settings.end();
    if (end != null) {
      refuseIf(end < now - LATENESS_AT_UPDATE, AdminErrors.INVALID_TIME);
      next.end(end).hasDuration(false);
    }
    if (settings.duration() != null) {
      long length = length(settings.duration());
      int sign = settings.durationSign();
      next.end(Math.max(now, sign == 0 ? next.start() + length : next.end() + sign * length))
          .hasDuration(true);
    }
    refuseIf(next.start() >= next.end(), AdminErrors.INVALID_TIME);
    return next.build();
  }

  private static long length(@Nullable Long duration) {
    return duration == null || duration == SlurmTime.INFINITE ? YEAR : duration;
  }
}
