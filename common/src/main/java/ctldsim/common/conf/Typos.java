package ctldsim.common.conf;

import com.google.common.base.Ascii;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Tells a slip of the hand from a name of its own. It is stricter than a "did you mean" hint. */
final class Typos {
  private static final int LONGEST_SHORT_NAME = 5;

  private Typos() {}

  /** The known name that differs only in case, in the order of two letters, or by very little. */
  static Optional<String> meantBy(String written, Collection<String> known) {
    return known.stream()
        .filter(name -> distance(written, name) <= allowance(written, name))
        .min(Comparator.comparingInt(name -> distance(written, name)));
  }

  private static int allowance(String written, String name) {
    return name.length() > LONGEST_SHORT_NAME || Arrays.equals(letters(written), letters(name))
        ? 2
        : 1;
  }

  private static int distance(String one, String other) {
    return LevenshteinDistance.getDefaultInstance()
        .apply(Ascii.toLowerCase(one), Ascii.toLowerCase(other));
  }

  private static int[] letters(String name) {
    return Ascii.toLowerCase(name).chars().sorted().toArray();
  }
}
