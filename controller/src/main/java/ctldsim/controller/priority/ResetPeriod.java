package ctldsim.controller.priority;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjusters;

/** PriorityUsageResetPeriod: when all usage goes back to zero. */
enum ResetPeriod {
  NONE,
  NOW,
  DAILY,
  WEEKLY,
  MONTHLY,
  QUARTERLY,
  YEARLY;

  private static final long DAY = 86_400;

  static ResetPeriod of(SlurmConf conf) {
    return conf.text(ConfKey.PRIORITY_USAGE_RESET_PERIOD).map(ResetPeriod::valueOf).orElse(NONE);
  }

  /** Whether a reset is due after {@code begin}, and no later than {@code end}. */
  boolean fallsBetween(long begin, long end) {
    if (this == NONE || this == NOW) {
      return false;
    }
    LocalDate day = LocalDate.ofEpochDay(end / DAY);
    LocalDate lastReset =
        switch (this) {
          case WEEKLY -> day.with(TemporalAdjusters.previousOrSame(DayOfWeek.SUNDAY));
          case MONTHLY -> day.withDayOfMonth(1);
          case QUARTERLY -> day.with(IsoFields.DAY_OF_QUARTER, 1);
          case YEARLY -> day.withDayOfYear(1);
          case DAILY, NONE, NOW -> day;
        };
    return lastReset.toEpochDay() * DAY > begin;
  }
}
