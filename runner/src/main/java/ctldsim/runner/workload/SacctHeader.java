package ctldsim.runner.workload;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The first line of an sacct dump: which columns it has, and how a line is cut into them. */
final class SacctHeader {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{Alnum}_]+");
  private static final Pattern RULE = Pattern.compile(" *-+(?: +-+)+ *");
  private static final Pattern DASHES = Pattern.compile("-+");

  private final String delimiter;
  private final int[] columnEnds;
  private final ImmutableList<String> headings;
  private final Map<SacctColumn, Integer> places = new EnumMap<>(SacctColumn.class);

  private SacctHeader(String line, String delimiter, int[] columnEnds) {
    this.delimiter = delimiter;
    this.columnEnds = columnEnds;
    this.headings = ImmutableList.copyOf(split(line));
    for (int place = 0; place < headings.size(); place++) {
      SacctColumn column = SacctColumn.headed(headings.get(place));
      if (column != null) {
        places.putIfAbsent(column, place);
      }
    }
  }

  /**
   * The header that {@code line} is, if it is one. Under one of fixed widths lies a rule of dashes.
   */
  static Optional<SacctHeader> of(String line, String lineBelow) {
    SacctHeader header =
        RULE.matcher(lineBelow).matches()
            ? new SacctHeader(
                line,
                "",
                DASHES.matcher(lineBelow).results().mapToInt(dashes -> dashes.end()).toArray())
            : new SacctHeader(line, delimiterOf(line), new int[0]);
    // A title may quote the sacct command, whose --format has the same words.
    boolean isTitle = line.contains("sacct") || line.contains("=") || line.startsWith("; ");
    return header.places.size() >= 2 && !isTitle ? Optional.of(header) : Optional.empty();
  }

  static boolean isRule(String line) {
    return line.startsWith("-") && RULE.matcher(line).matches();
  }

  /** What most often stands between two words, and a blank only if nothing else does. */
  private static String delimiterOf(String line) {
    Multiset<String> gaps = LinkedHashMultiset.create();
    Matcher gap = BETWEEN_WORDS.matcher(CharMatcher.anyOf("\" \u00a0").removeFrom(line));
    while (gap.find()) {
      gaps.add(gap.group());
    }
    return gaps.isEmpty()
        ? " "
        : Collections.max(gaps.elementSet(), Comparator.comparingInt(gaps::count));
  }

  String delimiter() {
    return delimiter;
  }

  boolean hasFixedWidths() {
    return delimiter.isEmpty();
  }

  ImmutableList<String> headings() {
    return headings;
  }

  Map<SacctColumn, Integer> places() {
    return places;
  }

  /** The fields of a row, without the blanks and a spreadsheet's quotes around them. */
  List<String> split(String row) {
    if (hasFixedWidths()) {
      return cut(row);
    }
    List<String> fields = new ArrayList<>();
    for (int from = 0; from <= row.length(); ) {
      int closing = row.startsWith("\"", from) ? closingQuote(row, from) : -1;
      int end = row.indexOf(delimiter, Math.max(from, closing));
      end = end < 0 ? row.length() : end;
      String field =
          closing < 0
              ? row.substring(from, end)
              : row.substring(from + 1, closing).replace("\"\"", "\"");
      fields.add(CharMatcher.whitespace().trimFrom(field));
      from = end + delimiter.length();
    }
    // A spreadsheet that did not know the delimiter kept the whole row in one cell.
    return fields.size() == 1
            && row.startsWith("\"")
            && fields.get(0).contains(delimiter)
            && !fields.get(0).startsWith("\"")
        ? split(fields.get(0))
        : fields;
  }

  /** Where a quoted field ends, or -1 if the quote is only the first character of a name. */
  private int closingQuote(String row, int opening) {
    int quote = row.indexOf('"', opening + 1);
    while (quote >= 0 && row.startsWith("\"", quote + 1)) {
      quote = row.indexOf('"', quote + 2);
    }
    return quote >= 0
            && (row.startsWith(delimiter, quote + 1) || row.substring(quote + 1).isBlank())
        ? quote
        : -1;
  }

  private List<String> cut(String row) {
    List<String> fields = new ArrayList<>();
    int from = 0;
    for (int columnEnd : columnEnds) {
      int end = Math.min(columnEnd, row.length());
      fields.add(row.substring(from, end).strip());
      from = end;
    }
    return fields;
  }
}
