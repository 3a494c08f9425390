package ctldsim.runner.workload;

import static ctldsim.runner.workload.SacctValues.number;

import com.google.common.base.Ascii;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the moments of one dump, in sacct's spelling or in a spreadsheet's. */
final class TraceDates {
  private static final String HINT = "write it like 2026-01-31T14:05:09";
  private static final int SACCT_LENGTH = "2026-01-31T14:05:09".length();
  private static final String MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec ";
  private static final Pattern MOMENT =
      Pattern.compile(
          "(?i)(?:[a-z]{3,9},? )??(\\d{1,4}|[a-z]{3,9})([-/. ]) ?(\\d{1,2}|[a-z]{3,9})[-/., ]{1,2}(\\d{1,4}),?"
              + "[T ] ?(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?(?:\\h?([AP])M)? ?(?:Z|UTC|GMT|([-+]\\d\\d(?::?\\d\\d)?))?");
  private static final Pattern TWO_SMALL_NUMBERS =
      Pattern.compile("(?<![\\d/-])(\\d{1,2})[/-](\\d{1,2})[/-]\\d{2,4},? \\d{1,2}:\\d\\d");
  private static final Pattern EPOCH_SECONDS = Pattern.compile("(\\d{6,10})(?:[.,]0+)?");
  private static final Pattern SERIAL_DAY = Pattern.compile("[2-7]\\d{4}(?:[.,]\\d{5,})?");

  /** The day that spreadsheets call 25569 is 1970-01-01. */
  private static final double SERIAL_OF_EPOCH = 25_569;

  private final String head;
  private final Consumer<Notice> notices;
  private @Nullable Boolean dayComesFirst;
  private boolean warnedOfMinutes;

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
      Matcher parts = MOMENT.matcher(text);
      if (parts.matches()) {
        return OptionalLong.of(secondsOf(parts, text));
      }
    } catch (DateTimeException | NumberFormatException impossibleDate) {
      throw new InputException(null, "there is no such moment as \"" + text + "\"", HINT);
    }
    Matcher epoch = EPOCH_SECONDS.matcher(text);
    if (epoch.matches()) {
      return OptionalLong.of(Long.parseLong(epoch.group(1)));
    }
    if (SERIAL_DAY.matcher(text).matches()) {
      return OptionalLong.of(
          Math.round((Double.parseDouble(text.replace(',', '.')) - SERIAL_OF_EPOCH) * 86_400));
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

  private long secondsOf(Matcher parts, String text) {
    String first = parts.group(1);
    String second = parts.group(3);
    int year = number(parts.group(4));
    int month;
    int day;
    if (isNumber(first) && first.length() == 4) {
      day = year;
      month = monthOf(second);
      year = number(first);
    } else {
      boolean dayFirst =
          isNumber(first)
              && (!isNumber(second)
                  || parts.group(2).equals(".")
                  || isDayFirst(first, second, text));
      day = number(dayFirst ? first : second);
      month = monthOf(dayFirst ? second : first);
      year += year >= 100 ? 0 : year < 70 ? 2000 : 1900;
    }
    if (parts.group(7) == null && !warnedOfMinutes) {
      warnedOfMinutes = true;
      notices.accept(
          Notice.warning(
              null,
              "times such as "
                  + text
                  + " have lost their seconds, so waits are true only to a minute"));
    }
    return LocalDateTime.of(
            checkedYear(year),
            month,
            day,
            SacctValues.hourOfDay(number(parts.group(5)), parts.group(8)),
            number(parts.group(6)),
            number(parts.group(7)))
        .toEpochSecond(parts.group(9) == null ? ZoneOffset.UTC : ZoneOffset.of(parts.group(9)));
  }

  private static boolean isNumber(String word) {
    return Character.isDigit(word.charAt(0));
  }

  private static int monthOf(String word) {
    return isNumber(word)
        ? number(word)
        : (MONTHS.indexOf(Ascii.toLowerCase(word.substring(0, 3)) + " ") + 4) / 4;
  }

  private boolean isDayFirst(String first, String second, String text) {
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
    if (dayComesFirst == null && number(first) != number(second)) {
      throw new InputException(
          null, "\"" + text + "\" may begin with the day or with the month", HINT);
    }
    return Boolean.TRUE.equals(dayComesFirst);
  }
}
