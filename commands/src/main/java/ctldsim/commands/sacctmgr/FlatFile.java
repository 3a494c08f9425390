package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Enums;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.protocol.accounting.TresNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The syntax of the file that {@code sacctmgr dump} writes and {@code sacctmgr load} reads. */
final class FlatFile {
  private static final CharMatcher QUOTES = CharMatcher.anyOf("'\"");

  /** What dump puts before the lines that it repeats on stderr, which people save too. */
  private static final String ECHO = "sacctmgr: ";

  private FlatFile() {}

  /** The lines that say something. One that is malformed is an {@link InputException}. */
  static List<FlatFileLine> parse(ConfigText file) {
    return ParsableTable.linesOf(file).stream()
        .map(FlatFile::parse)
        .flatMap(Optional::stream)
        .toList();
  }

  /** What a line that is not blank says; empty for a comment. */
  static Optional<FlatFileLine> parse(SourceLocation place) {
    String text = place.text().strip();
    return text.startsWith("#")
        ? Optional.empty()
        : Optional.of(parse(text.startsWith(ECHO) ? text.substring(ECHO.length()) : text, place));
  }

  private static FlatFileLine parse(String text, SourceLocation place) {
    int dash = text.indexOf('-');
    FlatFileLine.Title title =
        Enums.getIfPresent(
                FlatFileLine.Title.class,
                Ascii.toUpperCase(text.substring(0, Math.max(0, dash)).strip()))
            .orNull();
    if (title == null) {
      throw new InputException(
          place,
          "the line does not begin with \"QOS -\", \"Cluster -\", \"Parent -\", \"Account -\" or \"User -\"",
          "this should be the file that sacctmgr dump writes");
    }
    List<String> parts = split(text.substring(dash + 1), place);
    String name = parts.isEmpty() ? "" : QUOTES.trimFrom(parts.get(0));
    if (name.isEmpty()) {
      throw new InputException(place, "the line has no name", ParsableTable.IS_IT_CUT);
    }
    ImmutableList.Builder<Term> terms = ImmutableList.builder();
    for (String part : parts.subList(1, parts.size())) {
      Term term = Term.of(part);
      if (term.isBare() || part.endsWith("=")) {
        throw new InputException(
            place, "'" + part + "' is not a setting with a value", ParsableTable.IS_IT_CUT);
      }
      terms.add(term);
    }
    // Under PreserveCaseUser, a user's name has capitals, as in the site's jobs.
    return new FlatFileLine(
        title,
        title == FlatFileLine.Title.USER ? name : Ascii.toLowerCase(name),
        terms.build(),
        place);
  }

  /** The parts between the colons that separate settings. */
  private static List<String> split(String text, SourceLocation place) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (QUOTES.matches(next)) {
        at = closingQuote(text, at, place);
      } else if (next == '#') {
        return withPart(parts, text.substring(start, at));
      } else if (next == ':' && endsSetting(text, start, at)) {
        withPart(parts, text.substring(start, at));
        start = at + 1;
      }
    }
    return withPart(parts, text.substring(start));
  }

  @CanIgnoreReturnValue
  private static List<String> withPart(List<String> parts, String part) {
    if (!part.isBlank()) {
      parts.add(part.strip());
    }
    return parts;
  }

  /** No colon is quoted in {@code GrpTRES=gres/gpu:a100=4} or {@code MaxWall=1:30:00}. */
  private static boolean endsSetting(String text, int start, int colon) {
    int item =
        Math.max(start, Math.max(text.lastIndexOf('=', colon), text.lastIndexOf(',', colon)) + 1);
    boolean inTime =
        item > start && colon + 1 < text.length() && Character.isDigit(text.charAt(colon + 1));
    return !inTime && !text.regionMatches(true, item, TresNames.GRES, 0, TresNames.GRES.length());
  }

  /** Nothing is escaped, so the quote in {@code 'ann's lab'} closes nothing. */
  private static int closingQuote(String text, int opening, SourceLocation place) {
    char quote = text.charAt(opening);
    for (int at = text.indexOf(quote, opening + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
      int next = CharMatcher.whitespace().negate().indexIn(text, at + 1);
      if (next < 0 || text.charAt(next) == ':' || text.charAt(next) == '#') {
        return at;
      }
    }
    throw new InputException(place, "a quote is not closed", ParsableTable.IS_IT_CUT);
  }
}
