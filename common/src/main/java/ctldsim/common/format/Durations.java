package ctldsim.common.format;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.ClockStart;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as a scenario writes them: {@code 45s}, {@code 1h30m}, {@code 2d}, or bare seconds. */
public final class Durations {
  private static final String NUMBER = "[0-9]{1,12}(?:\\.[0-9]{1,6})?";

  /** The whole form, as a regular expression. */
  public static final String FORM = "(?:" + NUMBER + " ?[dhms] ?){0,4}(?:" + NUMBER + ")?";

  private static final Pattern WHOLE = Pattern.compile(FORM);
  private static final Pattern PART = Pattern.compile("(" + NUMBER + ") ?([dhms]?)");
  private static final ImmutableMap<String, Long> UNITS =
      ImmutableMap.of("d", 86_400L, "h", 3_600L, "m", 60L, "s", 1L);
  private static final long MOST_DAYS = 36_500;

  private Durations() {}

  /** The seconds that {@code text} means. A part of a second counts as a whole one. */
  public static long parse(String text) {
    if (text.isEmpty() || !WHOLE.matcher(text).matches()) {
      throw new InputException(
          null, "\"" + text + "\" is not a duration", "write it like 45s, 10m, 1h30m or 2d");
    }
    BigDecimal total = BigDecimal.ZERO;
    Matcher part = PART.matcher(text);
    while (part.find()) {
      long unit = requireNonNull(UNITS.getOrDefault(part.group(2), 1L));
      total = total.add(new BigDecimal(part.group(1)).multiply(BigDecimal.valueOf(unit)));
    }
    long seconds = total.setScale(0, RoundingMode.CEILING).longValue();
    if (seconds > MOST_DAYS * 86_400) {
      throw new InputException(text + " is longer than the limit of " + MOST_DAYS + "d");
    }
    return seconds;
  }

  public static String format(long seconds) {
    StringBuilder text = new StringBuilder();
    long rest = seconds;
    for (Map.Entry<String, Long> unit : UNITS.entrySet()) {
      if (rest >= unit.getValue()) {
        text.append(rest / unit.getValue()).append(unit.getKey());
        rest %= unit.getValue();
      }
    }
    return text.isEmpty() ? "0s" : text.toString();
  }

  /**
   * A moment of a story, as {@code 00:01:30} or {@code 2-00:01:30} since its beginning. A cluster
   * with a start of its own gets real dates, since its jobs may be older than the story.
   */
  public static String clock(ClockStart start, long moment) {
    return start.moment() == Clock.START && moment >= Clock.START
        ? SlurmTime.padded(start.secondsUntil(moment))
        : SlurmTime.moment(moment);
  }
}
