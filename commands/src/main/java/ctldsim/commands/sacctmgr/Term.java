package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.report.Keyword;
import ctldsim.commands.show.Words;
import ctldsim.common.format.SlurmTime;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One word of a request: {@code Key=value}, {@code Key+=value}, {@code Key-=value}, or a bare one.
 *
 * @param sign "+", "-" or empty
 */
record Term(String word, String key, String sign, String value) {
  private static final Pattern FORM = Pattern.compile("([^=]*?)([+-]?)=(.*)", Pattern.DOTALL);

  static Term of(String word) {
    Matcher form = FORM.matcher(word);
    return form.matches()
        ? new Term(
            word, form.group(1), form.group(2), CharMatcher.anyOf("\"'").trimFrom(form.group(3)))
        : new Term(word, "", "", word);
  }

  boolean isBare() {
    return key.isEmpty();
  }

  /** Whether its key is the {@link Keyword} of that form. */
  boolean is(String form) {
    return new Keyword(form).matches(key);
  }

  /** The database keeps names in small letters. */
  String lowerCase() {
    return Ascii.toLowerCase(value);
  }

  ImmutableList<String> names() {
    return Words.of(lowerCase());
  }

  /** A whole number; -1 clears a setting. */
  long number(String name) {
    Long number = Longs.tryParse(value);
    if (number == null) {
      throw refused("Invalid value for " + name + " (" + value + ")");
    }
    return Math.max(-1, number);
  }

  /** A duration in seconds, or -1. */
  long seconds(String name, Function<String, OptionalLong> parser) {
    long seconds =
        parser.apply(value).orElseThrow(() -> refused("Bad " + name + " time format: " + word));
    return seconds == SlurmTime.INFINITE ? -1 : seconds;
  }

  CommandFailure unknown() {
    return CommandFailure.plain(1, unknownText());
  }

  CommandFailure refused(String error) {
    return CommandFailure.plain(1, "sacctmgr: error: " + error + "\n" + unknownText());
  }

  private String unknownText() {
    return " Unknown option: " + word + "\n Use keyword 'where' to modify condition";
  }
}
