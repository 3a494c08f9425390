package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.ArrayList;
import java.util.List;

/** The output of a command with {@code -P} or {@code -p}: cells between bars, under a header. */
record ParsableTable(List<String> header, List<ParsableTable.Row> rows) {
  static final String IS_IT_CUT = "is the file cut short?";

  /** One line of the table. */
  record Row(List<String> cells, SourceLocation place) {}

  /** The lines that are not blank. */
  static List<SourceLocation> linesOf(ConfigText file) {
    List<SourceLocation> places = new ArrayList<>();
    int number = file.firstLine();
    for (String line : file.text().lines().toList()) {
      if (!line.isBlank()) {
        places.add(new SourceLocation(file.file(), number, line));
      }
      number++;
    }
    return places;
  }

  /** Every line as a row. They must be of one width. */
  static List<Row> rowsOf(ConfigText file, String command) {
    List<Row> rows = new ArrayList<>();
    for (SourceLocation place : linesOf(file)) {
      List<String> cells = Splitter.on('|').splitToList(place.text().stripTrailing());
      if (rows.isEmpty() && cells.size() == 1) {
        throw notOf(command, place);
      }
      int width = rows.isEmpty() ? cells.size() : rows.get(0).cells().size();
      if (cells.size() != width) {
        throw new InputException(
            place,
            "the line has " + cells.size() + " columns, and the first line has " + width,
            IS_IT_CUT);
      }
      if (!cells.stream().allMatch(String::isBlank)) {
        rows.add(new Row(cells, place));
      }
    }
    return rows;
  }

  static InputException notOf(String command, SourceLocation place) {
    return new InputException(
        place, "this is not the output of " + command, "save just what that command prints");
  }

  /** The first row is the header. Blanks in a name, as in an old {@code Raw Usage}, are dropped. */
  static ParsableTable withHeader(List<Row> all) {
    return new ParsableTable(
        all.get(0).cells().stream().map(CharMatcher.whitespace()::removeFrom).toList(),
        all.subList(1, all.size()));
  }

  boolean has(String column) {
    return indexOf(column) >= 0;
  }

  private int indexOf(String column) {
    return Iterables.indexOf(header, name -> Ascii.equalsIgnoreCase(name, column));
  }

  /** A row's cell in the column of that name, with its indentation; empty if there is none. */
  String cell(Row row, String column) {
    int index = indexOf(column);
    return index < 0 || index >= row.cells().size() ? "" : row.cells().get(index);
  }
}
