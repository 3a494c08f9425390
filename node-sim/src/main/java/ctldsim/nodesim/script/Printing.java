package ctldsim.nodesim.script;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** echo, printf and date. */
final class Printing {
  private static final Pattern CONVERSION = Pattern.compile("%(-?)(0?)(\\d{0,3})(.?)");
  private static final ImmutableMap<String, String> DATE_FIELDS =
      ImmutableMap.of(
          "F",
          "uuuu-MM-dd",
          "T",
          "HH:mm:ss",
          "Y",
          "uuuu",
          "y",
          "uu",
          "m",
          "MM",
          "d",
          "dd",
          "H",
          "HH",
          "M",
          "mm",
          "S",
          "ss");

  private Printing() {}

  static int echo(Call call) {
    List<String> options =
        call.arguments().stream().takeWhile(word -> word.matches("-[ne]+")).toList();
    String letters = String.join("", options);
    String text = String.join(" ", Iterables.skip(call.arguments(), options.size()));
    call.streams()
        .out()
        .write(
            (letters.contains("e") ? unescape(text) : text) + (letters.contains("n") ? "" : "\n"));
    return 0;
  }

  static int printf(Call call) {
    if (call.arguments().isEmpty()) {
      throw call.notUnderstood();
    }
    Deque<String> values = new ArrayDeque<>(call.arguments());
    String format = unescape(values.remove());
    int before;
    do {
      before = values.size();
      call.streams()
          .out()
          .write(
              CONVERSION
                  .matcher(format)
                  .replaceAll(found -> Matcher.quoteReplacement(convert(found, values))));
    } while (!values.isEmpty() && values.size() < before);
    return 0;
  }

  private static String convert(MatchResult conversion, Deque<String> values) {
    if (conversion.group(4).equals("%")) {
      return "%";
    }
    if (!conversion.group(4).matches("[sd]")) {
      throw new Uninterpretable("printf's " + conversion.group());
    }
    String value = values.isEmpty() ? "" : values.remove();
    int width = Integer.parseInt("0" + conversion.group(3));
    return conversion.group(1).isEmpty()
        ? Strings.padStart(value, width, conversion.group(2).isEmpty() ? ' ' : '0')
        : Strings.padEnd(value, width, ' ');
  }

  private static String unescape(String text) {
    return text.replace("\\n", "\n").replace("\\t", "\t");
  }

  static int date(Call call) {
    long now = call.setting().loop().now();
    if (call.arguments().isEmpty()) {
      return call.print(format("EEE MMM ppd HH:mm:ss 'UTC' uuuu", now));
    }
    String format = call.arguments().get(0);
    if (call.arguments().size() > 1 || !format.startsWith("+")) {
      throw call.notUnderstood();
    }
    return call.print(
        CONVERSION
            .matcher(format.substring(1))
            .replaceAll(found -> dateField(call, found.group(4), now)));
  }

  private static String dateField(Call call, String letter, long now) {
    return letter.equals("s")
        ? Long.toString(call.setting().loop().start().unixTime(now))
        : format(
            Optional.ofNullable(DATE_FIELDS.get(letter)).orElseThrow(call::notUnderstood), now);
  }

  private static String format(String pattern, long time) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US)
        .format(LocalDateTime.ofEpochSecond(time, 0, ZoneOffset.UTC));
  }
}
