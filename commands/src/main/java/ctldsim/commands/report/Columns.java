package ctldsim.commands.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.process.Output;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The layout of the accounting commands: columns under a line of dashes, or parted by a delimiter.
 */
public record Columns(Style style, String delimiter, boolean withHeader) {
  /** Aligned by default, separated under {@code -P}, terminated under {@code -p}. */
  public enum Style {
    ALIGNED,
    SEPARATED,
    TERMINATED
  }

  /**
   * One column. A negative width puts the text on the left.
   *
   * @param cut shortens a value that is wider than the column
   */
  public record Column<T>(
      String header,
      int width,
      Function<T, Object> value,
      BiFunction<String, Integer, String> cut) {
    private int span() {
      return Math.abs(width);
    }
  }

  public <T> void print(List<Column<T>> columns, List<T> rows, Output out) {
    if (withHeader) {
      out.line(
          line(columns, Column::header, (column, name) -> Ascii.truncate(name, column.span(), "")));
      if (style == Style.ALIGNED) {
        out.line(line(columns, column -> "-".repeat(column.span()), (column, dashes) -> dashes));
      }
    }
    for (T row : rows) {
      out.line(
          line(
              columns,
              column -> column.value().apply(row).toString(),
              (column, text) -> column.cut().apply(text, column.span())));
    }
  }

  /** Prints names four to a line, as {@code --helpformat} does. */
  public static void printNames(List<String> names, int width, Output out) {
    for (List<String> line : Lists.partition(names, 4)) {
      out.line(line.stream().map(name -> Strings.padEnd(name, width, ' ')).collect(joining()));
    }
  }

  private <T> String line(
      List<Column<T>> columns,
      Function<Column<T>, String> text,
      BiFunction<Column<T>, String, String> cut) {
    if (style == Style.ALIGNED) {
      return columns.stream()
          .map(column -> pad(cut.apply(column, text.apply(column)), column) + " ")
          .collect(joining());
    }
    return columns.stream()
        .map(text)
        .collect(joining(delimiter, "", style == Style.TERMINATED ? delimiter : ""));
  }

  private static String pad(String text, Column<?> column) {
    return column.width() < 0
        ? Strings.padEnd(text, column.span(), ' ')
        : Strings.padStart(text, column.span(), ' ');
  }
}
