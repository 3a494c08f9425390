package ctldsim.commands.getopt;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;

/**
 * A word that may be cut short, in any case. Its form has its spellings between bars, and in
 * brackets what may be left out of each: {@code Na[me]|JobN[ame]}.
 */
public record Keyword(String form) {
  private static final Splitter SPELLINGS = Splitter.on('|');
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("[]");

  /** A word of which the first letter will do. */
  public static Keyword byFirstLetter(String word) {
    return new Keyword(word.charAt(0) + "[" + word.substring(1) + "]");
  }

  public boolean matches(String word) {
    for (String spelling : SPELLINGS.split(form)) {
      int shortest = spelling.contains("[") ? spelling.indexOf('[') : spelling.length();
      String full = BRACKETS.removeFrom(spelling);
      if (word.length() >= shortest && full.regionMatches(true, 0, word, 0, word.length())) {
        return true;
      }
    }
    return false;
  }

  /** Its spellings in full, for the manual. */
  public String names() {
    return BRACKETS.removeFrom(form).replace("|", ", ");
  }
}
