package ctldsim.common.error;

import com.google.common.base.Ascii;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the word that a user probably meant. */
public final class Spelling {
  private Spelling() {}

  /** A hint for an {@link InputException}, or null if no known word is close. */
  public static @Nullable String didYouMean(String word, Iterable<String> known) {
    String best = null;
    int bestDistance = Math.max(2, word.length() / 3) + 1;
    for (String candidate : known) {
      int distance =
          new LevenshteinDistance(bestDistance)
              .apply(Ascii.toLowerCase(word), Ascii.toLowerCase(candidate));
      if (distance >= 0 && distance < bestDistance && distance < candidate.length()) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return best == null ? null : "did you mean " + best + "?";
  }
}
