package ctldsim.controller.reservation;

import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.time.DayOfWeek;
import java.time.LocalDate;

/** When repeating reservations come again. */
final class Recurrence {
  private static final long HOUR = 3600;
  private static final long DAY = 24 * HOUR;
  private static final long WEEK = 7 * DAY;

  private Recurrence() {}

  static boolean repeats(Reservation reservation) {
    return reservation.flags().stream().anyMatch(ReservationFlag::isPeriod);
  }

  /** The next time of a repeating reservation. Slurm tells weekdays by {@code today}. */
  static Reservation next(Reservation reservation, long today) {
    return shifted(reservation, period(reservation, today));
  }

  private static long period(Reservation reservation, long today) {
    if (reservation.has(ReservationFlag.HOURLY)) {
      return HOUR;
    } else if (reservation.has(ReservationFlag.DAILY)) {
      return DAY;
    } else if (reservation.has(ReservationFlag.WEEKLY)) {
      return WEEK;
    }
    long wait = DAY;
    while (isWeekend(today + wait) != reservation.has(ReservationFlag.WEEKEND)) {
      wait += DAY;
    }
    return wait;
  }

  private static boolean isWeekend(long moment) {
    DayOfWeek day = LocalDate.ofEpochDay(Math.floorDiv(moment, DAY)).getDayOfWeek();
    return day == DayOfWeek.SATURDAY || day == DayOfWeek.SUNDAY;
  }

  private static Reservation shifted(Reservation reservation, long seconds) {
    return reservation.toBuilder()
        .start(reservation.start() + seconds)
        .end(reservation.end() + seconds)
        .build();
  }

  /** Whether the two ever hold at the same time. Every period divides a week, so one is enough. */
  static boolean coincide(Reservation one, Reservation other) {
    Reservation first = one.end() <= other.end() ? one : other;
    Reservation second = one.end() <= other.end() ? other : one;
    if (!repeats(first) || first.meets(second.start(), second.end())) {
      return first.meets(second.start(), second.end());
    }
    long gap = second.start() - first.start();
    if (gap > WEEK && second.has(ReservationFlag.MAINT) && !repeats(second)) {
      return false; // Slurm leaves maintenance that is more than a week away out of account.
    }
    return meetBy(
        second.start() + WEEK, shifted(first, Math.max(0, gap / WEEK - 1) * WEEK), second);
  }

  private static boolean meetBy(long horizon, Reservation one, Reservation other) {
    while (!one.meets(other.start(), other.end())) {
      boolean oneIsFirst = one.end() <= other.start();
      Reservation first = oneIsFirst ? one : other;
      if (!repeats(first) || first.start() > horizon) {
        return false;
      }
      other = oneIsFirst ? other : one;
      one = next(first, first.start());
    }
    return true;
  }
}
