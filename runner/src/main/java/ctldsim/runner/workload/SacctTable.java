package ctldsim.runner.workload;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the rows of an sacct dump that is a table: delimited, or of fixed widths. */
final class SacctTable {
  private static final int MOST_TITLE_LINES = 50;
  private static final int MOST_LINES_OF_A_ROW = 2000;
  private static final int MOST_STRAY_LINES = 20;
  private static final int MOST_COLUMNS = 1000;

  private final TraceText text;
  private final SacctHeader header;
  private final FieldMatcher matcher;
  private final int width;
  private @Nullable String ahead;

  private SacctTable(TraceText text, SacctHeader header) {
    this.text = text;
    this.header = header;
    this.matcher = new FieldMatcher(header);
    this.width = header.headings().size();
    if (width > MOST_COLUMNS) {
      throw new InputException(
          text.location(), "the header has more than the limit of " + MOST_COLUMNS + " columns");
    }
  }

  /** The table in {@code text}, read up to its header. Without one, nothing is read. */
  static Optional<SacctTable> find(TraceText text) {
    List<String> lines = text.head().lines().limit(MOST_TITLE_LINES).toList();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      if (line.chars().noneMatch(Character::isLetter) || line.startsWith("; ")) {
        continue;
      }
      Optional<SacctHeader> header =
          SacctHeader.of(line, index + 1 < lines.size() ? lines.get(index + 1) : "");
      if (header.isPresent()) {
        for (int passed = 0; passed <= index; passed++) {
          text.nextLine();
        }
        return Optional.of(new SacctTable(text, header.get()));
      }
    }
    return Optional.empty();
  }

  void read(SacctJobs jobs, Consumer<Notice> notices) {
    int strayLines = 0;
    jobs.checkColumns(header.places().keySet(), text.location());
    ahead = text.nextLine();
    while (ahead != null) {
      SourceLocation location = text.location();
      String line = takeLine();
      List<String> pieces = header.split(line);
      // Dumps that were joined repeat their header.
      if (pieces.stream().allMatch(String::isEmpty)
          || pieces.equals(header.headings())
          || SacctHeader.isRule(line)
          || isRemark(line)) {
        continue;
      }
      try {
        Optional<List<String>> fields =
            header.hasFixedWidths() ? Optional.of(uncut(pieces)) : fieldsOf(line, pieces);
        if (fields.isPresent()) {
          jobs.add(rowOf(fields.get()));
        } else if (++strayLines <= MOST_STRAY_LINES) {
          notices.accept(Notice.warning(location, "this line belongs to no row, and is ignored"));
        } else {
          throw new InputException(
              null, "too many lines belong to no row", "dump again with: " + SacctColumn.GOOD_DUMP);
        }
      } catch (InputException problem) {
        throw problem.at(location);
      }
    }
  }

  private SacctRow rowOf(List<String> fields) {
    return column -> {
      Integer place = header.places().get(column);
      return place == null ? "" : fields.get(place);
    };
  }

  /** What sacct wrote to stderr, or a person added. */
  private static boolean isRemark(String line) {
    return line.startsWith("sacct: ") || line.startsWith("# ");
  }

  private String takeLine() {
    String line = requireNonNull(ahead);
    ahead = text.nextLine();
    return line;
  }

  /** At fixed widths sacct cuts a long value short, and marks it with a plus. */
  private List<String> uncut(List<String> fields) {
    header
        .places()
        .forEach(
            (column, place) -> {
              boolean harmless =
                  switch (column) {
                    case JOB_ID,
                        JOB_ID_RAW,
                        USER,
                        ACCOUNT,
                        QOS,
                        STATE,
                        NODE_LIST,
                        TIME_LIMIT,
                        CONSTRAINTS,
                        RESERVATION,
                        SUBMIT_LINE ->
                        true;
                    default -> false;
                  };
              if (!harmless && fields.get(place).endsWith("+")) {
                throw new InputException(
                    null,
                    "sacct has cut "
                        + column.heading()
                        + " short, to \""
                        + fields.get(place)
                        + "\"",
                    "dump again with -P: " + SacctColumn.GOOD_DUMP);
              }
            });
    return fields;
  }

  /**
   * The fields of the row that begins with {@code line}, and that may go on in the next lines.
   * Empty if no row begins there.
   */
  private Optional<List<String>> fieldsOf(String line, List<String> firstPieces) {
    if (firstPieces.size() == width && (!matcher.hasFreeText() || isWholeRowAhead())) {
      return Optional.of(firstPieces);
    }
    StringBuilder row = new StringBuilder(line);
    Optional<List<String>> fields = matcher.match(withoutEmptySurplus(firstPieces));
    boolean isRow = fields.isPresent() || beginsRow(line);
    for (int lines = 1; fields.isEmpty() && lines < MOST_LINES_OF_A_ROW && mayGoOn(row); lines++) {
      String next = takeLine();
      row.append('\n').append(next);
      isRow = isRow || beginsRow(next);
      if (next.contains(header.delimiter())) {
        fields = matcher.match(header.split(row.toString()));
      }
    }
    if (fields.isEmpty() && !isRow) {
      return fields;
    }
    if (fields.isEmpty() && firstPieces.size() != width) {
      throw new InputException(
          null,
          "the row has " + firstPieces.size() + " fields, and the header has " + width,
          ahead == null && firstPieces.size() < width
              ? "the file may have been cut short"
              : "dump again with: " + SacctColumn.GOOD_DUMP);
    }
    while (matcher.endsWithFreeText() && ahead != null && !beginsRow(ahead)) {
      takeLine();
    }
    // With the right number of fields, reading them will name the one that is wrong.
    return Optional.of(fields.orElse(firstPieces));
  }

  /** A row of {@code sacct -p} ends with a delimiter, which a header of {@code -P} does not. */
  private List<String> withoutEmptySurplus(List<String> pieces) {
    return pieces.size() == width + 1
            && pieces.get(width).isEmpty()
            && matcher.match(pieces).isEmpty()
        ? pieces.subList(0, width)
        : pieces;
  }

  /** A quick test, which spares most rows the matching of their fields. */
  private boolean isWholeRowAhead() {
    return ahead != null
        && CharMatcher.is(header.delimiter().charAt(0)).countIn(ahead)
            >= (width - 1) * header.delimiter().length();
  }

  private boolean mayGoOn(StringBuilder row) {
    return ahead != null
        && row.length() < TraceText.MOST_LINE_CHARACTERS
        && (matcher.hasFreeText() || row.indexOf("\"") >= 0)
        && matcher.match(header.split(ahead)).isEmpty();
  }

  /** A line with about a row's fields counts as one even if it is wrong, so that it is reported. */
  private boolean beginsRow(String line) {
    List<String> pieces = header.split(line);
    return pieces.size() >= width - 1 || matcher.beginsRow(pieces);
  }
}
