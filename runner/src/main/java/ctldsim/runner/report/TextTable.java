package ctldsim.runner.report;

import com.google.common.base.Strings;
import ctldsim.runner.report.Printer.Style;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** A table of text, for the terminal or a page. The first cell of each row names it. */
public record TextTable(List<String> columns, List<Row> rows) {
  /** A {@code marked} row stands out. */
  public record Row(List<String> cells, boolean marked) {}

  /** Prints it with its cells at the right, and a star before each marked row. */
  public void print(Printer out) {
    int[] widths = columns.stream().mapToInt(String::length).toArray();
    for (Row row : rows) {
      Arrays.setAll(widths, index -> Math.max(widths[index], row.cells().get(index).length()));
    }
    out.line(Style.BOLD, line(new Row(columns, false), widths));
    rows.forEach(row -> out.line(row.marked() ? Style.GREEN : Style.PLAIN, line(row, widths)));
  }

  private static String line(Row row, int[] widths) {
    StringJoiner line = new StringJoiner("  ", row.marked() ? "* " : "  ", "");
    for (int index = 0; index < widths.length; index++) {
      line.add(Strings.padStart(row.cells().get(index), widths[index], ' '));
    }
    return line.toString().stripTrailing();
  }
}
