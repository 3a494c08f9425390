package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.format.SlurmTime;
import java.util.List;
import java.util.OptionalLong;

/** Reads the output of {@code sacctmgr -P show qos} as the QOS lines of a dump. */
final class QosTable {
  private static final String COMMAND = "sacctmgr -P show qos";
  private static final String NAME = "Name";

  private QosTable() {}

  static List<FlatFileLine> parse(ConfigText file) {
    List<ParsableTable.Row> all = ParsableTable.rowsOf(file, COMMAND);
    if (all.isEmpty()) {
      return ImmutableList.of();
    }
    ParsableTable table = ParsableTable.withHeader(all);
    if (!table.has(NAME)) {
      throw ParsableTable.notOf(COMMAND + ", with its header", all.get(0).place());
    }
    return table.rows().stream().map(row -> lineOf(table, row)).toList();
  }

  private static FlatFileLine lineOf(ParsableTable table, ParsableTable.Row row) {
    ImmutableList.Builder<Term> terms = ImmutableList.builder();
    for (String column : table.header()) {
      String value = table.cell(row, column).strip();
      Term term = Term.of(column + "=" + value);
      if (!value.isEmpty() && !term.is("Name|ID")) {
        terms.add(term.is("GraceTime") ? term.withValue(inSeconds(value)) : term);
      }
    }
    String name = Ascii.toLowerCase(table.cell(row, NAME).strip());
    if (name.isEmpty()) {
      throw new InputException(row.place(), "the QOS has no name");
    }
    return new FlatFileLine(FlatFileLine.Title.QOS, name, terms.build(), row.place());
  }

  private static String inSeconds(String time) {
    OptionalLong seconds = SlurmTime.parseSeconds(time);
    return seconds.isPresent() ? Long.toString(seconds.getAsLong()) : time;
  }
}
