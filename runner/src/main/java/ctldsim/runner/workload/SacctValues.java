package ctldsim.runner.workload;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.primitives.Longs;
import ctldsim.common.error.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Counts, sizes and durations as sacct prints them, and as a spreadsheet saves them again. */
final class SacctValues {
  private static final long MOST_MEBIBYTES = 1L << 36;
  private static final String UNITS = "KMGTP";
  private static final Pattern AMOUNT =
      Pattern.compile("(?i)(\\d{1,18}(?:[.,]\\d{1,18})?) ?([KMGTP]?)");
  private static final Pattern GROUPED =
      Pattern.compile("[1-9]\\d{0,2}(?:[.,' \u00a0\u202f]\\d{3}){1,4}");
  private static final Pattern SCIENTIFIC =
      Pattern.compile("(?i)\\d(?:[.,]\\d{1,18})?E\\+?\\d\\d?");
  private static final Pattern DURATION =
      Pattern.compile(
          "(?i)(?:(\\d{1,5})-)?(?:(\\d{1,7}):)?(\\d{1,4}):(\\d\\d)(?:[.,]\\d+)?(?:\\h?([AP])M)?");

  private SacctValues() {}

  /** A whole number such as 512, 1,024 or 1.50K. */
  static long count(String text, long most) {
    Long plain = Longs.tryParse(text);
    double count = plain != null ? (double) plain : amount(text, 0);
    if (count < 0 || count > (double) most) {
      throw new InputException(text + " is not from 0 to " + most);
    }
    return Math.round(count);
  }

  /** MiB from 4000, 4000M or 62.50G. */
  static long memory(String text) {
    return Math.min(MOST_MEBIBYTES, (long) Math.ceil(amount(text, 2)));
  }

  /** The amount in the unit of a bare number, which is 1024 to the power of {@code bare}. */
  private static double amount(String text, int bare) {
    if (GROUPED.matcher(text).matches()) {
      return Double.parseDouble(CharMatcher.inRange('0', '9').retainFrom(text));
    }
    if (SCIENTIFIC.matcher(text).matches()) {
      return Double.parseDouble(text.replace(',', '.'));
    }
    Matcher parts = AMOUNT.matcher(text);
    if (!parts.matches()) {
      throw new InputException("\"" + text + "\" is not a number");
    }
    int power =
        parts.group(2).isEmpty() ? 0 : UNITS.indexOf(Ascii.toUpperCase(parts.group(2))) + 1 - bare;
    return Math.scalb(Double.parseDouble(parts.group(1).replace(',', '.')), 10 * power);
  }

  /** Seconds from [DD-][HH:]MM:SS, which a spreadsheet may have taken for a time of day. */
  static long duration(String text) {
    Matcher parts = DURATION.matcher(text);
    if (!parts.matches()
        || (parts.group(2) == null && (parts.group(1) != null || parts.group(5) != null))) {
      throw new InputException(
          null, "\"" + text + "\" is not a duration", "write it like 01:30:00 or 2-01:30:00");
    }
    long hours = hourOfDay(number(parts.group(2)), parts.group(5));
    long seconds =
        ((number(parts.group(1)) * 24L + hours) * 60 + number(parts.group(3))) * 60
            + number(parts.group(4));
    return Math.min(seconds, TraceJob.MOST_SECONDS);
  }

  /** The hour on a clock of 24, given the A or P of one of 12. */
  private static int hourOfDay(int hour, @Nullable String half) {
    return half == null ? hour : hour % 12 + (Ascii.equalsIgnoreCase(half, "P") ? 12 : 0);
  }

  /** The number in a group that may be absent. */
  static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
