package ctldsim.commands.layout;

import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.commands.getopt.Support;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.process.Output;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of columns, as {@code -o} or {@code -O} describes it. {@code prefix} begins each line. */
public record Layout<T>(String prefix, ImmutableList<Column<T>> columns) {
  private static final int NAMED_WIDTH = 20;
  private static final Pattern SIZE = Pattern.compile("(\\.?)(\\d{0,4})(.*)", Pattern.DOTALL);

  /**
   * Reads {@code %[.][N]x} and the text between. An unknown letter goes to {@code onUnknown}, and
   * is printed as it was written.
   */
  public static <T> Layout<T> ofLetters(
      String format, FieldTable<T> fields, Consumer<String> onUnknown) {
    if (Ascii.equalsIgnoreCase(format, "%all")) {
      return ofAll(fields);
    }
    List<String> parts = Splitter.on('%').splitToList(format);
    StringBuilder prefix = new StringBuilder(parts.get(0));
    List<Column<T>> columns = new ArrayList<>();
    for (String part : Iterables.filter(Iterables.skip(parts, 1), text -> !text.isEmpty())) {
      Matcher size = sizeOf(part);
      String rest = size.group(3);
      String letter = rest.isEmpty() ? "" : rest.substring(0, 1);
      Optional<Field<T>> field = fields.lettered(letter);
      if (field.isPresent()) {
        columns.add(column(field.get(), size, 0, rest.substring(1)));
        continue;
      }
      onUnknown.accept(letter);
      if (columns.isEmpty()) {
        prefix.append('%').append(part);
      } else {
        columns.add(columns.remove(columns.size() - 1).followedBy("%" + part));
      }
    }
    return new Layout<>(prefix.toString(), ImmutableList.copyOf(columns));
  }

  /** Reads {@code Name[:[.][N][suffix]],...}. An unknown name goes to {@code onUnknown}. */
  public static <T> Layout<T> ofNames(
      String format, FieldTable<T> fields, Consumer<String> onUnknown) {
    if (Ascii.equalsIgnoreCase(format, "all")) {
      return ofAll(fields);
    }
    ImmutableList.Builder<Column<T>> columns = ImmutableList.builder();
    for (String part : Splitter.on(',').omitEmptyStrings().split(format)) {
      List<String> halves = Splitter.on(':').limit(2).splitToList(part);
      boolean sized = halves.size() == 2;
      Matcher size = sizeOf(sized ? halves.get(1) : "");
      fields
          .named(halves.get(0))
          .ifPresentOrElse(
              field -> columns.add(column(field, size, sized ? 0 : NAMED_WIDTH, size.group(3))),
              () -> onUnknown.accept(halves.get(0)));
    }
    return new Layout<>("", columns.build());
  }

  private static <T> Layout<T> ofAll(FieldTable<T> fields) {
    ImmutableList.Builder<Column<T>> columns = ImmutableList.builder();
    for (Iterator<Field<T>> all = fields.allLettered().iterator(); all.hasNext(); ) {
      Field<T> field = all.next();
      columns.add(new Column<>(field, 0, /* rightJustified= */ false, all.hasNext() ? "|" : ""));
    }
    return new Layout<>("", columns.build());
  }

  private static Matcher sizeOf(String text) {
    Matcher size = SIZE.matcher(text);
    checkState(size.matches());
    return size;
  }

  private static <T> Column<T> column(Field<T> field, Matcher size, int usualWidth, String suffix) {
    if (field.support() == Support.NOT_MODELLED) {
      throw new NotModelledException("the field " + Iterables.getLast(field.names()));
    }
    int width = size.group(2).isEmpty() ? usualWidth : Integer.parseInt(size.group(2));
    return new Column<>(field, width, !size.group(1).isEmpty(), suffix);
  }

  /** This layout with the column of {@code name} wide enough for that value of every row. */
  public Layout<T> widenedToFit(String name, List<T> rows) {
    ImmutableList.Builder<Column<T>> widened = ImmutableList.builder();
    for (Column<T> column : columns) {
      int width = column.width();
      if (width > 0 && column.field().names().contains(name)) {
        for (T row : rows) {
          width = Math.max(width, column.field().text().apply(row).length());
        }
      }
      widened.add(new Column<>(column.field(), width, column.rightJustified(), column.suffix()));
    }
    return new Layout<>(prefix, widened.build());
  }

  public void print(List<T> rows, boolean withHeader, Output out) {
    if (withHeader) {
      out.line(line(Column::header));
    }
    for (T row : rows) {
      out.line(line(column -> column.cell(row)));
    }
  }

  private String line(Function<Column<T>, String> cell) {
    return columns.stream().map(cell).collect(joining("", prefix, ""));
  }
}
