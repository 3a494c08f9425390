package ctldsim.runner.workload;

import static ctldsim.runner.workload.SacctValues.number;
import static java.time.temporal.ChronoField.AMPM_OF_DAY;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the moments of one dump, in sacct's spelling or in a spreadsheet's. */
final class TraceDates {
  private static final String HINT = "write it like 2026-01-31T14:05:09";
  private static final int SACCT_LENGTH = "2026-01-31T14:05:09".length();
  private static final Pattern WEEKDAY =
      Pattern.compile("(?i)^(?!jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{3,9},? ");
  private static final Pattern MONTH_NAME = Pattern.compile("(?i)([a-z]{3})[a-z]+");
  private static final Pattern BLANK = Pattern.compile("\\h");
  private static final Pattern DAY_OR_MONTH = Pattern.compile("\\d{1,2}[-/ ]+\\d");
  private static final Pattern TWO_SMALL_NUMBERS =
      Pattern.compile("(?<![\\d/-])(\\d{1,2})[/-](\\d{1,2})[/-]\\d{2,4},? \\d{1,2}:\\d\\d");
  private static final Pattern EPOCH_SECONDS = Pattern.compile("(\\d{6,10})(?:[.,]0+)?");
  private static final Pattern SERIAL_DAY = Pattern.compile("[2-7]\\d{4}(?:[.,](\\d+))?");

  /** The day that spreadsheets call 25569 is 1970-01-01. */
  private static final double SERIAL_OF_EPOCH = 25_569;

  /** So many decimals of a day tell its seconds apart. */
  private static final int DECIMALS_OF_A_SECOND = 5;

  private final String head;
  private final Consumer<Notice> notices;
  private @Nullable Boolean dayComesFirst;
  private boolean warnedOfRounding;

  /**
   * The {@code head} of the file is searched for a date that shows whether day or month is first.
   */
  TraceDates(String head, Consumer<Notice> notices) {
    this.head = head;
    this.notices = notices;
  }

  /** Seconds since 1970, with a time that names no zone taken as UTC. */
  OptionalLong parse(String text) {
    if (Ascii.equalsIgnoreCase(text, "Unknown") || Ascii.equalsIgnoreCase(text, "None")) {
      return OptionalLong.empty();
    }
    try {
      if (text.length() == SACCT_LENGTH && text.charAt(4) == '-' && text.charAt(10) == 'T') {
        return OptionalLong.of(secondsOfSacct(text));
      }
      Optional<TemporalAccessor> fields = text.contains(":") ? fieldsOf(text) : Optional.empty();
      if (fields.isPresent()) {
        return OptionalLong.of(secondsOf(fields.get(), text));
      }
    } catch (DateTimeException | NumberFormatException | ArithmeticException impossibleDate) {
      throw new InputException(null, "there is no such moment as \"" + text + "\"", HINT);
    }
    Matcher epoch = EPOCH_SECONDS.matcher(text);
    if (epoch.matches()) {
      return OptionalLong.of(Long.parseLong(epoch.group(1)));
    }
    Matcher serial = SERIAL_DAY.matcher(text);
    if (serial.matches()) {
      return OptionalLong.of(secondsOfSerial(text, Strings.nullToEmpty(serial.group(1)).length()));
    }
    throw new InputException(null, "\"" + text + "\" is not a date with a time", HINT);
  }

  /** sacct's own spelling, of which a dump has millions, is read without a pattern. */
  private static long secondsOfSacct(String text) {
    return LocalDateTime.of(
            checkedYear(digits(text, 0, 4)),
            digits(text, 5, 7),
            digits(text, 8, 10),
            digits(text, 11, 13),
            digits(text, 14, 16),
            digits(text, 17, 19))
        .toEpochSecond(ZoneOffset.UTC);
  }

  private static int digits(String text, int from, int to) {
    return Integer.parseInt(text, from, to, 10);
  }

  private static int checkedYear(int year) {
    if (year < 1970 || year > 2200) {
      throw new DateTimeException("the year");
    }
    return year;
  }

  /** Few decimals are exact where they give a round minute, as 46083.375 gives 09:00. */
  private long secondsOfSerial(String text, int decimals) {
    double day = Double.parseDouble(text.replace(',', '.'));
    long seconds = Math.round((day - SERIAL_OF_EPOCH) * 86_400);
    if (decimals < DECIMALS_OF_A_SECOND && seconds % 60 != 0) {
      warnOfRounding(text, "may have been rounded; save them with five decimals, or as dates");
    }
    return seconds;
  }

  private Optional<TemporalAccessor> fieldsOf(String text) {
    String spaced = BLANK.matcher(text).replaceAll(" ");
    String plain = MONTH_NAME.matcher(WEEKDAY.matcher(spaced).replaceFirst("")).replaceAll("$1");
    return DateOrder.YEAR_FIRST
        .read(plain)
        .or(
            () ->
                DateOrder.DAY_FIRST
                    .read(plain)
                    .filter(
                        fields ->
                            !DAY_OR_MONTH.matcher(plain).lookingAt() || isDayFirst(fields, text)))
        .or(() -> DateOrder.MONTH_FIRST.read(plain));
  }

  private long secondsOf(TemporalAccessor fields, String text) {
    if (!fields.isSupported(SECOND_OF_MINUTE)) {
      warnOfRounding(text, "have lost their seconds, so waits are true only to a minute");
    }
    int year = valueOf(fields, YEAR);
    int hour = valueOf(fields, HOUR_OF_DAY);
    return LocalDateTime.of(
            checkedYear(year + (year >= 100 ? 0 : year < 70 ? 2000 : 1900)),
            valueOf(fields, MONTH_OF_YEAR),
            valueOf(fields, DAY_OF_MONTH),
            fields.isSupported(AMPM_OF_DAY) ? hour % 12 + 12 * valueOf(fields, AMPM_OF_DAY) : hour,
            valueOf(fields, MINUTE_OF_HOUR),
            valueOf(fields, SECOND_OF_MINUTE))
        .toEpochSecond(ZoneOffset.ofTotalSeconds(valueOf(fields, OFFSET_SECONDS)));
  }

  private static int valueOf(TemporalAccessor fields, ChronoField field) {
    return fields.isSupported(field) ? Math.toIntExact(fields.getLong(field)) : 0;
  }

  private void warnOfRounding(String text, String consequence) {
    if (!warnedOfRounding) {
      warnedOfRounding = true;
      notices.accept(Notice.warning(null, "times such as " + text + " " + consequence));
    }
  }

  private boolean isDayFirst(TemporalAccessor fields, String text) {
    if (dayComesFirst == null) {
      dayComesFirst =
          TWO_SMALL_NUMBERS
              .matcher(text + " " + head)
              .results()
              .filter(date -> number(date.group(1)) > 12 || number(date.group(2)) > 12)
              .map(date -> number(date.group(1)) > 12)
              .findFirst()
              .orElse(null);
    }
    if (dayComesFirst == null && valueOf(fields, DAY_OF_MONTH) != valueOf(fields, MONTH_OF_YEAR)) {
      throw new InputException(
          null, "\"" + text + "\" may begin with the day or with the month", HINT);
    }
    return Boolean.TRUE.equals(dayComesFirst);
  }
}
