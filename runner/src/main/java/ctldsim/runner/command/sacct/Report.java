package ctldsim.runner.command.sacct;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.process.Output;
import ctldsim.runner.command.CommandFailure;
import ctldsim.runner.command.getopt.Support;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Lays out sacct's rows: in columns under a line of dashes, or parted by a delimiter. */
final class Report {
  enum Style {
    ALIGNED,
    SEPARATED,
    TERMINATED
  }

  private final SacctOptions options;
  private final List<RecordField> columns = new ArrayList<>();

  Report(SacctOptions options) {
    this.options = options;
    for (String word : options.fields()) {
      List<String> parts = Splitter.on('%').limit(2).trimResults().splitToList(word);
      Integer width = parts.size() == 2 ? Ints.tryParse(parts.get(1)) : null;
      for (RecordField field : fieldsFor(parts.get(0))) {
        columns.add(width == null || width == 0 ? field : field.withWidth(width));
      }
    }
  }

  private static List<RecordField> fieldsFor(String name) {
    if (Ascii.equalsIgnoreCase(name, "all")) {
      return RecordFields.all();
    }
    RecordField field =
        RecordFields.beginningWith(name)
            .orElseThrow(() -> CommandFailure.error("Invalid field requested: \"" + name + "\""));
    if (field.support() == Support.NOT_MODELLED) {
      throw new NotModelledException("sacct's field " + field.name());
    }
    return List.of(field);
  }

  void print(List<Row> rows, Output out) {
    if (options.withHeader) {
      out.line(line(RecordField::name, (field, name) -> Ascii.truncate(name, span(field), "")));
      if (options.style == Style.ALIGNED) {
        out.line(line(field -> "-".repeat(span(field)), (field, dashes) -> dashes));
      }
    }
    for (Row row : rows) {
      out.line(
          line(
              field -> field.value().apply(row).toString(),
              (field, text) -> field.cut().apply(text, span(field))));
    }
  }

  private String line(
      Function<RecordField, String> text, BiFunction<RecordField, String, String> cut) {
    if (options.style == Style.ALIGNED) {
      return columns.stream()
          .map(field -> pad(cut.apply(field, text.apply(field)), field) + " ")
          .collect(joining());
    }
    String ending = options.style == Style.TERMINATED ? options.delimiter : "";
    return columns.stream().map(text).collect(joining(options.delimiter, "", ending));
  }

  private static String pad(String text, RecordField field) {
    return field.width() < 0
        ? Strings.padEnd(text, span(field), ' ')
        : Strings.padStart(text, span(field), ' ');
  }

  private static int span(RecordField field) {
    return Math.abs(field.width());
  }
}
