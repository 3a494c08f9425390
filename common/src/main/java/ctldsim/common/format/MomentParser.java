package ctldsim.common.format;

import static ctldsim.common.format.SlurmTime.DAY;
import static ctldsim.common.format.SlurmTime.HOUR;
import static ctldsim.common.format.SlurmTime.MINUTE;
import static ctldsim.common.format.SlurmTime.field;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the moments that {@code --begin} and its like take. */
final class MomentParser {
  private static final Pattern RELATIVE =
      Pattern.compile("now\\s*(?:([+-]\\d{1,9})(?:(second|minute|hour|day|week)s?)?)?");
  private static final Pattern UNIX = Pattern.compile("uts(\\d{7,10})");
  private static final Pattern TIME =
      Pattern.compile("(\\d{1,2}):(\\d\\d)(?::(\\d\\d))?\\s*([ap]m)?");
  private static final Pattern ISO_DATE = Pattern.compile("(\\d{4})-(\\d\\d?)-(\\d\\d?)");
  private static final Pattern SHORT_DATE =
      Pattern.compile("(\\d\\d?)[/.]?(\\d\\d?)(?:[/.]?(\\d\\d))?");
  private static final ImmutableMap<String, Long> UNITS =
      ImmutableMap.of("second", 1L, "minute", MINUTE, "hour", HOUR, "day", DAY, "week", 7 * DAY);
  private static final ImmutableMap<String, Integer> NAMED_HOURS =
      ImmutableMap.of("midnight", 0, "elevenses", 11, "noon", 12, "fika", 15, "teatime", 16);

  private final long now;
  private final boolean past;
  private final LocalDate today;
  private String rest;
  private @Nullable LocalDate date;
  private boolean yearIsOpen;
  private long timeOfDay = -1;

  private MomentParser(String text, long now, boolean past) {
    this.rest = text;
    this.now = now;
    this.past = past;
    this.today = SlurmTime.utc(now).toLocalDate();
  }

  static OptionalLong parse(String written, long now, boolean past) {
    String text = Ascii.toLowerCase(written.strip());
    Matcher relative = RELATIVE.matcher(text);
    if (relative.matches()) {
      long unit =
          requireNonNull(UNITS.get(Objects.requireNonNullElse(relative.group(2), "second")));
      return OptionalLong.of(now + field(relative, 1) * unit);
    }
    Matcher unix = UNIX.matcher(text);
    if (unix.matches()) {
      return OptionalLong.of(field(unix, 1));
    }
    MomentParser parser = new MomentParser(text, now, past);
    do {
      if (!parser.readPart()) {
        return OptionalLong.empty();
      }
    } while (!parser.rest.isEmpty());
    return OptionalLong.of(parser.moment());
  }

  private boolean readPart() {
    for (Map.Entry<String, Integer> named : NAMED_HOURS.entrySet()) {
      if (take(named.getKey())) {
        timeOfDay = named.getValue() * HOUR;
        return true;
      }
    }
    if (take("today")) {
      date = today;
      return true;
    }
    if (take("tomorrow")) {
      date = today.plusDays(1);
      return true;
    }
    Matcher part = TIME.matcher(rest);
    if (part.lookingAt()) {
      return take(part.group()) && setTime(part);
    }
    if (part.usePattern(ISO_DATE).lookingAt()) {
      return take(part.group()) && setDate(field(part, 1), field(part, 2), field(part, 3));
    }
    if (part.usePattern(SHORT_DATE).lookingAt()) {
      yearIsOpen = part.group(3) == null;
      long year = yearIsOpen ? today.getYear() : 2000 + field(part, 3);
      return take(part.group()) && setDate(year, field(part, 1), field(part, 2));
    }
    return !(date == null && timeOfDay < 0) && (take("t") || take("-") || take(" "));
  }

  private boolean take(String word) {
    if (!rest.startsWith(word)) {
      return false;
    }
    rest = rest.substring(word.length());
    return true;
  }

  private boolean setTime(Matcher time) {
    long hour = field(time, 1);
    if (time.group(4) != null) {
      if (hour > 12) {
        return false;
      }
      hour = hour % 12 + (time.group(4).equals("pm") ? 12 : 0);
    }
    timeOfDay = hour * HOUR + field(time, 2) * MINUTE + field(time, 3);
    return hour < 24 && field(time, 2) < 60 && field(time, 3) < 60;
  }

  private boolean setDate(long year, long month, long day) {
    if (month < 1 || month > 12 || day < 1 || day > 31) {
      return false;
    }
    // A day that the month lacks runs over into the next month.
    date = LocalDate.of((int) year, (int) month, 1).plusDays(day - 1);
    return true;
  }

  private long moment() {
    if (date == null) {
      return past || isAhead(on(today)) ? on(today) : on(today.plusDays(1));
    }
    if (yearIsOpen && isAhead(on(date)) == past) {
      return on(date.plusYears(past ? -1 : 1));
    }
    return on(date);
  }

  private boolean isAhead(long moment) {
    return moment / MINUTE > now / MINUTE;
  }

  private long on(LocalDate day) {
    return day.toEpochDay() * DAY + Math.max(0, timeOfDay);
  }
}
