package ctldsim.commands.report;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.Support;
import ctldsim.commands.show.Words;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.process.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The fields of a table. A name that is cut short means the first field that it fits. */
public final class Report<T> {
  /** A negative width puts the text on the left. */
  private record Field<T>(
      Keyword keyword, String header, int width, String help, Function<T, Object> value) {}

  private final List<Field<T>> fields = new ArrayList<>();
  private final List<Keyword> notModelled = new ArrayList<>();

  /** Adds a field, named by the form of a {@link Keyword}. */
  @CanIgnoreReturnValue
  public Report<T> add(
      String form, String header, int width, String help, Function<T, Object> value) {
    fields.add(new Field<>(new Keyword(form), header, width, help, value));
    return this;
  }

  @CanIgnoreReturnValue
  public Report<T> notModelled(String... forms) {
    Stream.of(forms).map(Keyword::new).forEach(notModelled::add);
    return this;
  }

  /** Prints the fields of {@code format}, a list of {@code Name[%[-]width]}. */
  public void print(
      String format,
      List<T> rows,
      ReportStyle style,
      Output out,
      Function<String, CommandFailure> unknown) {
    List<Columns.Column<T>> columns =
        Words.of(format).stream()
            .map(item -> column(item, unknown))
            .map(
                field ->
                    new Columns.Column<>(
                        field.header(),
                        field.width(),
                        field.value(),
                        (text, span) -> Ascii.truncate(text, span, "+")))
            .toList();
    Columns.Style layout =
        !style.parsable
            ? Columns.Style.ALIGNED
            : style.closingBar ? Columns.Style.TERMINATED : Columns.Style.SEPARATED;
    new Columns(layout, "|", style.header).print(columns, rows, out);
  }

  private Field<T> column(String item, Function<String, CommandFailure> unknown) {
    List<String> parts = Splitter.on('%').limit(2).splitToList(item);
    String name = parts.get(0);
    Field<T> field =
        fields.stream().filter(each -> each.keyword().matches(name)).findFirst().orElse(null);
    if (field == null) {
      throw notModelled.stream().anyMatch(keyword -> keyword.matches(name))
          ? new NotModelledException("the field " + name)
          : unknown.apply(name);
    }
    Integer width = parts.size() > 1 ? Ints.tryParse(parts.get(1)) : null;
    return width == null || width == 0 || width < -9999 || width > 9999
        ? field
        : new Field<>(field.keyword(), field.header(), width, field.help(), field.value());
  }

  public List<String> headers() {
    return Lists.transform(fields, Field::header);
  }

  public ManualTable manual() {
    Stream<ManualTable.Row> modelled =
        fields.stream()
            .map(
                field ->
                    new ManualTable.Row(field.keyword().names(), Support.MODELLED, field.help()));
    Stream<ManualTable.Row> others =
        notModelled.stream()
            .map(keyword -> new ManualTable.Row(keyword.names(), Support.NOT_MODELLED, ""));
    return new ManualTable("Fields", Stream.concat(modelled, others).collect(toImmutableList()));
  }

  /** A number with six decimals, as C prints it. */
  public static String decimal(double number) {
    return Double.isInfinite(number) ? "inf" : String.format(Locale.ROOT, "%f", number);
  }
}
