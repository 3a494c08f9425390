package ctldsim.common.conf;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.ArrayList;
import java.util.List;

/** The settings of one line, with its continuation lines. The first says what the line is about. */
record ConfLine(Setting head, ImmutableList<Setting> rest) {
  private static final CharMatcher BLANK = CharMatcher.anyOf(" \t\r\f");
  private static final CharMatcher KEY =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(CharMatcher.anyOf("0123456789_."));
  private static final CharMatcher VALUE = BLANK.negate();

  /** What text from a web page or a word processor has in place of a blank. */
  private static final CharMatcher FALSE_BLANK =
      CharMatcher.anyOf("\u00a0\u202f\u3000\ufeff").or(CharMatcher.inRange('\u2000', '\u200b'));

  /** Slurm accepts += and its like, and treats them as =. */
  private static final CharMatcher OPERATOR = CharMatcher.anyOf("+-*/");

  /** Cuts {@code text}, which is not blank and has no comment, into its settings. */
  static ConfLine parse(String untrimmed, SourceLocation location) {
    String text = BLANK.trimTrailingFrom(untrimmed);
    List<Setting> settings = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int keyStart = skip(BLANK, text, start);
      int keyEnd = skip(KEY, text, keyStart);
      int equals = skip(OPERATOR, text, skip(BLANK, text, keyEnd));
      int valueStart = skip(BLANK, text, equals + 1);
      if (keyEnd == keyStart || !text.startsWith("=", equals) || valueStart >= text.length()) {
        String leftover = text.substring(start);
        throw parseError(
            location, untrimmed.substring(start), hintFor(leftover, settings.isEmpty()));
      }
      int quote = text.charAt(valueStart) == '"' ? text.indexOf('"', valueStart + 1) : -1;
      boolean quoted = quote >= 0 && skip(VALUE, text, quote) == quote + 1;
      start = quoted ? quote + 1 : skip(VALUE, text, valueStart);
      String value =
          quoted ? text.substring(valueStart + 1, quote) : text.substring(valueStart, start);
      if (!quoted && FALSE_BLANK.matchesAnyOf(value)) {
        throw new InputException(
            location,
            "the value of "
                + text.substring(keyStart, keyEnd)
                + " holds a no-break or invisible space, which Slurm takes for a letter",
            "type a plain blank instead");
      }
      settings.add(new Setting(text.substring(keyStart, keyEnd), value, location));
    }
    return new ConfLine(
        settings.get(0), ImmutableList.copyOf(settings.subList(1, settings.size())));
  }

  private static int skip(CharMatcher kind, String text, int start) {
    int end = start;
    while (end < text.length() && kind.matches(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The setting of a line that may hold only one. */
  Setting only() {
    if (!rest.isEmpty()) {
      throw parseError(head.location(), " " + rest.get(0), head.key() + " needs a line of its own");
    }
    return head;
  }

  private static String hintFor(String leftover, boolean first) {
    if (leftover.endsWith("=")) {
      return "give the key a value, or remove it";
    }
    if (!CharMatcher.ascii().matchesAllOf(leftover)) {
      return "the line has a character that is not ASCII, perhaps a pasted blank or quote";
    }
    return first ? "a setting is written Key=value" : "a value with blanks needs double quotes";
  }

  private static InputException parseError(SourceLocation location, String leftover, String hint) {
    return new InputException(
        location,
        "Parse error in file "
            + location.file()
            + " line "
            + location.line()
            + ": \""
            + leftover
            + "\"",
        hint);
  }
}
