package ctldsim.commands.sacct;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.getopt.Support;
import ctldsim.commands.report.Columns;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.process.Output;
import java.util.ArrayList;
import java.util.List;

/** The columns that sacct's options ask for. */
final class ReportColumns {
  private final SacctOptions options;
  private final List<Columns.Column<RecordRow>> columns = new ArrayList<>();

  ReportColumns(SacctOptions options) {
    this.options = options;
    for (String word : options.fields()) {
      List<String> parts = Splitter.on('%').limit(2).trimResults().splitToList(word);
      Integer width = parts.size() == 2 ? Ints.tryParse(parts.get(1)) : null;
      for (RecordField field : fieldsFor(parts.get(0))) {
        RecordField sized = width == null || width == 0 ? field : field.withWidth(width);
        columns.add(
            new Columns.Column<>(sized.name(), sized.width(), sized.value(), sized.cut()::apply));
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

  void print(List<RecordRow> rows, Output out) {
    new Columns(options.style, options.delimiter, options.withHeader).print(columns, rows, out);
  }
}
