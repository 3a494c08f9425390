package ctldsim.runner.workload;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Matches the pieces of a row with its columns. sacct escapes nothing, so a job's name or its
 * constraint may contain the delimiter; the forms of the other columns show where.
 */
final class FieldMatcher {
  private static final int MOST_SURPLUS = 256;
  private static final ImmutableSet<String> FREE_TEXT =
      ImmutableSet.of(
          "admincomment",
          "comment",
          "constraints",
          "container",
          "extra",
          "jobname",
          "licenses",
          "stderr",
          "stdin",
          "stdout",
          "submitline",
          "systemcomment",
          "wckey",
          "workdir");

  private final String delimiter;
  private final int width;
  private final Map<Integer, SacctColumn.Form> forms = new HashMap<>();
  private final BitSet mayHoldDelimiter = new BitSet();
  private final BitSet freeText = new BitSet();

  FieldMatcher(SacctHeader header) {
    this.delimiter = header.delimiter();
    this.width = header.headings().size();
    header.places().forEach((column, place) -> forms.put(place, column.form()));
    for (int place = 0; place < width; place++) {
      String heading = Ascii.toLowerCase(header.headings().get(place));
      SacctColumn.Form form = forms.get(place);
      freeText.set(place, FREE_TEXT.contains(heading));
      mayHoldDelimiter.set(
          place,
          freeText.get(place)
              || (delimiter.equals(",") && (form == null || form.hasCommas()))
              || (delimiter.equals(" ")
                  && (form == SacctColumn.Form.STATE || heading.equals("nodelist"))));
    }
  }

  /** Whether any field can contain a line break. */
  boolean hasFreeText() {
    return !freeText.isEmpty();
  }

  boolean endsWithFreeText() {
    return freeText.get(width - 1);
  }

  /** One field for each column, if the pieces can be joined so that each has its column's form. */
  Optional<List<String>> match(List<String> pieces) {
    int surplus = pieces.size() - width;
    if (surplus < 0 || surplus > MOST_SURPLUS) {
      return Optional.empty();
    }
    Attempt attempt = new Attempt(pieces);
    return attempt.fits(0, 0) ? Optional.of(attempt.fields) : Optional.empty();
  }

  /** Whether the pieces look like a row, as far as their places are certain. */
  boolean beginsRow(List<String> pieces) {
    boolean hasValue = false;
    boolean certain = pieces.size() > 1;
    for (int place = 0; certain && place < Math.min(width, pieces.size()); place++) {
      SacctColumn.Form form = forms.get(place);
      if (form != null && !form.fits(pieces.get(place))) {
        return false;
      }
      hasValue |= form != null && form != SacctColumn.Form.TEXT && !pieces.get(place).isEmpty();
      certain = !mayHoldDelimiter.get(place);
    }
    return hasValue;
  }

  private final class Attempt {
    private final List<String> pieces;
    private final List<String> fields = new ArrayList<>(Collections.nCopies(width, ""));
    private final BitSet failed = new BitSet();

    Attempt(List<String> pieces) {
      this.pieces = pieces;
    }

    /** Whether the columns from {@code place} on can take the pieces from {@code from} on. */
    boolean fits(int place, int from) {
      if (place == width) {
        return from == pieces.size();
      }
      int state = (from - place) * width + place;
      if (failed.get(state)) {
        return false;
      }
      int last = mayHoldDelimiter.get(place) ? pieces.size() - (width - place) : from;
      SacctColumn.Form form = forms.get(place);
      for (int to = from; to <= last; to++) {
        String field =
            form == null || to == from
                ? pieces.get(from)
                : String.join(delimiter, pieces.subList(from, to + 1));
        if ((form == null || form.fits(field)) && fits(place + 1, to + 1)) {
          fields.set(place, field);
          return true;
        }
      }
      failed.set(state);
      return false;
    }
  }
}
