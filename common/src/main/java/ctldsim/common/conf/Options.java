package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comma-separated words of a value such as SchedulerParameters. Their case is ignored. */
public final class Options {
  private static final Pattern LEADING_NUMBER = Pattern.compile("[-+]?\\d{1,18}");

  private final ImmutableMap<String, String> values;

  private Options(ImmutableMap<String, String> values) {
    this.values = values;
  }

  /** Reads {@code word,name=value}. Of a repeated word the first counts, as in Slurm. */
  public static Options parse(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String word : Splitter.on(',').trimResults().omitEmptyStrings().split(text)) {
      int equals = word.indexOf('=');
      values.putIfAbsent(
          Ascii.toLowerCase(equals < 0 ? word : word.substring(0, equals)),
          equals < 0 ? "" : word.substring(equals + 1));
    }
    return new Options(ImmutableMap.copyOf(values));
  }

  public boolean has(String word) {
    return values.containsKey(Ascii.toLowerCase(word));
  }

  /** The number that begins the word's value; 0 if none does; {@code fallback} without a value. */
  public long number(String word, long fallback) {
    return text(word).map(Options::leadingNumber).orElse(fallback);
  }

  /** What follows {@code word=}. */
  public Optional<String> text(String word) {
    return Optional.ofNullable(Strings.emptyToNull(values.get(Ascii.toLowerCase(word))));
  }

  static long leadingNumber(String text) {
    Matcher digits = LEADING_NUMBER.matcher(text);
    return digits.lookingAt() ? Long.parseLong(digits.group()) : 0;
  }
}
