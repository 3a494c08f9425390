package ctldsim.common.conf;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The settings of one line, with its continuation lines. The first says what the line is about. */
record ConfLine(Setting head, ImmutableList<Setting> rest) {
  private static final Pattern SETTING =
      Pattern.compile("\\s*+([\\w.]++)\\s*+[-*+/]?=\\s*+(?:\"([^\"]*+)\"|(\\S++))(?=\\s|$)");

  /** Cuts {@code text}, which is not blank and has no comment, into its settings. */
  static ConfLine parse(String text, SourceLocation location) {
    List<Setting> settings = new ArrayList<>();
    Matcher next = SETTING.matcher(text);
    int end = text.stripTrailing().length();
    for (int start = 0; start < end; start = next.end()) {
      if (!next.region(start, end).lookingAt()) {
        String leftover = text.substring(start, end);
        throw parseError(location, leftover, hintFor(leftover, settings.isEmpty()));
      }
      String value = next.group(2) != null ? next.group(2) : next.group(3);
      settings.add(new Setting(next.group(1), value, location));
    }
    return new ConfLine(
        settings.get(0), ImmutableList.copyOf(settings.subList(1, settings.size())));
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
