package ctldsim.commands.report;

import com.google.common.base.Splitter;
import java.util.List;

/**
 * A word that may be cut short, in any case. Its form is its spellings between blanks, each with
 * the least number of letters after a slash: {@code "Share/1 FairShare/2"}.
 */
public record Keyword(String form) {
  public boolean matches(String word) {
    for (String spelling : Splitter.on(' ').split(form)) {
      List<String> parts = Splitter.on('/').splitToList(spelling);
      int least = parts.size() > 1 ? Integer.parseInt(parts.get(1)) : 1;
      if (word.length() >= least && parts.get(0).regionMatches(true, 0, word, 0, word.length())) {
        return true;
      }
    }
    return false;
  }

  /** Its spellings in full, for the manual. */
  public String names() {
    return form.replaceAll("/\\d+", "").replace(" ", ", ");
  }
}
