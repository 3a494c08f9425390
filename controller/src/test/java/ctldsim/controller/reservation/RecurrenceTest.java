package ctldsim.controller.reservation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableSet;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecurrenceTest {
  private static final long HOUR = 3600;
  private static final long DAY = 24 * HOUR;
  private static final long MONDAY = LocalDate.of(2031, 1, 6).toEpochDay() * DAY;

  private static Reservation hourFrom(long day, long hour, ReservationFlag flag) {
    long start = MONDAY + day * DAY + hour * HOUR;
    return Reservation.builder("r")
        .start(start)
        .end(start + HOUR)
        .flags(ImmutableSet.of(flag))
        .build();
  }

  @ParameterizedTest(name = "{0} on day {1} comes again after {2} hours")
  @CsvSource({
    "HOURLY, 0, 1",
    "DAILY, 4, 24",
    "WEEKLY, 2, 168",
    "WEEKDAY, 0, 24",
    "WEEKDAY, 4, 72",
    "WEEKDAY, 5, 48",
    "WEEKEND, 2, 72",
    "WEEKEND, 5, 24",
    "WEEKEND, 6, 144"
  })
  void comesAgainByItsPeriod(ReservationFlag period, long day, long hours) {
    Reservation first = hourFrom(day, 10, period);
    Reservation next = Recurrence.next(first, first.end());

    assertThat(next.start()).isEqualTo(first.start() + hours * HOUR);
    assertThat(next.duration()).isEqualTo(HOUR);
  }

  @ParameterizedTest(name = "{0} from Monday at 10, and {1} on day {2} at {3}: {4}")
  @CsvSource({
    "DAILY, FLEX, 300, 10, true",
    "DAILY, FLEX, 300, 11, false",
    "WEEKLY, FLEX, 70, 10, true",
    "WEEKLY, FLEX, 71, 10, false",
    "WEEKDAY, WEEKEND, 5, 10, false",
    "DAILY, WEEKEND, 5, 10, true",
    "HOURLY, WEEKLY, 3, 23, true",
    "DAILY, MAINT, 6, 10, true",
    "DAILY, MAINT, 8, 10, false",
    "FLEX, DAILY, 1, 10, false"
  })
  void twoCoincideIfAnyOfTheirTimesDo(
      ReservationFlag first, ReservationFlag second, long day, long hour, boolean expected) {
    Reservation one = hourFrom(0, 10, first);
    Reservation other = hourFrom(day, hour, second);

    assertThat(Recurrence.coincide(one, other)).isEqualTo(expected);
    assertThat(Recurrence.coincide(other, one)).isEqualTo(expected);
  }
}
