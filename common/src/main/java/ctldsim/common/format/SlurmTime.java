package ctldsim.common.format;

import com.google.common.base.Ascii;
import ctldsim.common.kernel.Clock;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and prints durations and moments as Slurm does. Both are seconds; moments are UTC. */
public final class SlurmTime {
  /** No limit. */
  public static final long INFINITE = Clock.NEVER;

  static final long MINUTE = 60;
  static final long HOUR = 60 * MINUTE;
  static final long DAY = 24 * HOUR;

  private static final Pattern DURATION =
      Pattern.compile("(?:(\\d{1,9})-)?(\\d{1,9})(?::(\\d{1,9}))?(?::(\\d{1,9}))?");

  private SlurmTime() {}

  /** A time limit, rounded up to whole minutes. The caller decides what 0 means. */
  public static OptionalLong parseLimit(String text) {
    OptionalLong seconds = parseSeconds(text);
    if (seconds.isEmpty() || seconds.getAsLong() == INFINITE) {
      return seconds;
    }
    return OptionalLong.of((seconds.getAsLong() + MINUTE - 1) / MINUTE * MINUTE);
  }

  /** Reads M, M:S, H:M:S, D-H, D-H:M, D-H:M:S, or a word for no limit. Fields may overflow. */
  public static OptionalLong parseSeconds(String text) {
    if (meansNoLimit(text)) {
      return OptionalLong.of(INFINITE);
    }
    Matcher fields = DURATION.matcher(text);
    if (!fields.matches()) {
      return OptionalLong.empty();
    }
    boolean startsWithHours = fields.group(1) != null || fields.group(4) != null;
    return OptionalLong.of(
        startsWithHours
            ? field(fields, 1) * DAY
                + field(fields, 2) * HOUR
                + field(fields, 3) * MINUTE
                + field(fields, 4)
            : field(fields, 2) * MINUTE + field(fields, 3));
  }

  /** Whether {@code text} is INFINITE, UNLIMITED or -1, in any case. */
  public static boolean meansNoLimit(String text) {
    return text.equals("-1")
        || Ascii.equalsIgnoreCase(text, "INFINITE")
        || Ascii.equalsIgnoreCase(text, "UNLIMITED");
  }

  /** Reads now+1hour, 16:00, tomorrow, an ISO date and the like. A bare time is the next one. */
  public static OptionalLong parseMoment(String text, long now) {
    return MomentParser.parse(text, now, /* past= */ false);
  }

  /** The same for reports: a bare time is today's, and a date without a year the last one. */
  public static OptionalLong parsePastMoment(String text, long now) {
    return MomentParser.parse(text, now, /* past= */ true);
  }

  /** As squeue prints a duration: 1:30, 2:01:30, 3-02:01:30, UNLIMITED. */
  public static String compact(long seconds) {
    if (seconds < 0 || seconds >= DAY) {
      return padded(seconds);
    }
    long minutes = seconds / MINUTE % 60;
    String head = seconds < HOUR ? Long.toString(minutes) : seconds / HOUR + ":" + two(minutes);
    return head + ":" + two(seconds % 60);
  }

  /** As scontrol and sacct print a duration: 00:01:30, 3-02:01:30, UNLIMITED. */
  public static String padded(long seconds) {
    if (seconds >= INFINITE) {
      return "UNLIMITED";
    }
    if (seconds < 0) {
      return "INVALID";
    }
    return (seconds < DAY ? "" : seconds / DAY + "-") + timeOfDay(seconds);
  }

  /** As 2026-01-01T00:00:00, or Unknown for a moment that is unset or never comes. */
  public static String moment(long moment) {
    if (moment == Clock.UNSET || moment >= INFINITE) {
      return "Unknown";
    }
    return utc(moment).toLocalDate() + "T" + timeOfDay(moment);
  }

  /** As the first line of {@code squeue -l}: Thu Jan 01 00:00:00 2026. */
  public static String dateLine(long moment) {
    LocalDateTime time = utc(moment);
    return String.join(
        " ",
        shortName(time.getDayOfWeek()),
        shortName(time.getMonth()),
        two(time.getDayOfMonth()),
        timeOfDay(moment),
        Integer.toString(time.getYear()));
  }

  static LocalDateTime utc(long moment) {
    return LocalDateTime.ofEpochSecond(moment, 0, ZoneOffset.UTC);
  }

  /** The number in a group that may be absent. */
  static long field(Matcher fields, int group) {
    String digits = fields.group(group);
    return digits == null ? 0 : Long.parseLong(digits);
  }

  private static String timeOfDay(long seconds) {
    long sinceMidnight = Math.floorMod(seconds, DAY);
    return two(sinceMidnight / HOUR)
        + ":"
        + two(sinceMidnight / MINUTE % 60)
        + ":"
        + two(sinceMidnight % 60);
  }

  private static String shortName(Enum<?> constant) {
    return constant.name().charAt(0) + Ascii.toLowerCase(constant.name().substring(1, 3));
  }

  private static String two(long number) {
    return (number < 10 ? "0" : "") + number;
  }
}
