package ctldsim.commands.show;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.IsoFields;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** C's {@code strftime} in its own locale and in UTC, by way of Java's Formatter. */
final class Strftime {
  private static final Pattern CONVERSION = Pattern.compile("%([-_0^]?)[EO]?(.)");

  /** The letters that mean the same after Formatter's {@code %t}. */
  private static final String SAME = "aAbBCdDFhHIjmMRsSTyYz";

  private Strftime() {}

  static String format(String format, long moment) {
    ZonedDateTime time = Instant.ofEpochSecond(moment).atZone(ZoneOffset.UTC);
    return CONVERSION
        .matcher(format)
        .replaceAll(
            found -> {
              String text = convert(found.group(2).charAt(0), time);
              return Matcher.quoteReplacement(
                  text == null ? found.group() : padded(found.group(1), text));
            });
  }

  private static String padded(String flag, String text) {
    return switch (flag) {
      case "-" -> text.replaceFirst("^[0 ]+(?=\\d+$)", "");
      case "_" -> Strings.padStart(padded("-", text), text.length(), ' ');
      case "0" -> text.replaceFirst("^ ", "0");
      case "^" -> Ascii.toUpperCase(text);
      default -> text;
    };
  }

  /** Null for a letter that means nothing, which C prints as it stands. */
  private static @Nullable String convert(char letter, ZonedDateTime time) {
    long moment = time.toEpochSecond();
    int weekday = time.getDayOfWeek().getValue();
    return switch (letter) {
      case '%' -> "%";
      case 'n' -> "\n";
      case 't' -> "\t";
      case 'Z' -> "UTC";
      case 'c' -> format("%a %b %e %T %Y", moment);
      case 'r' -> format("%I:%M:%S %p", moment);
      case 'x' -> format("%D", moment);
      case 'X' -> format("%T", moment);
      case 'e' -> format("%_d", moment);
      case 'k' -> format("%_H", moment);
      case 'l' -> format("%_I", moment);
      case 'p' -> time.getHour() < 12 ? "AM" : "PM";
      case 'P' -> time.getHour() < 12 ? "am" : "pm";
      case 'u' -> Integer.toString(weekday);
      case 'w' -> Integer.toString(weekday % 7);
      case 'U' -> twoDigits((time.getDayOfYear() + 6 - weekday % 7) / 7);
      case 'W' -> twoDigits((time.getDayOfYear() + 7 - weekday) / 7);
      case 'V' -> twoDigits(time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
      case 'G' -> Integer.toString(time.get(IsoFields.WEEK_BASED_YEAR));
      case 'g' -> twoDigits(time.get(IsoFields.WEEK_BASED_YEAR) % 100);
      default -> SAME.indexOf(letter) < 0 ? null : String.format(Locale.US, "%t" + letter, time);
    };
  }

  private static String twoDigits(int number) {
    return Strings.padStart(Integer.toString(number), 2, '0');
  }
}
