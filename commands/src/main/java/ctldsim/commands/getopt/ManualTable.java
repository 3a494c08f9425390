package ctldsim.commands.getopt;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.common.process.Output;
import java.util.List;

/** A command's options, keys or fields, as the manual and {@code --help} list them. */
public record ManualTable(String title, ImmutableList<Row> rows) {
  /**
   * One option, key or field.
   *
   * @param help a phrase with no full stop: what a modelled row means, or why a row has no effect
   */
  public record Row(String name, Support support, String help) {}

  /** Prints the rows that are modelled, as help does. */
  public static void printModelled(List<ManualTable> tables, Output out) {
    for (ManualTable table : tables) {
      out.line(table.title() + ":");
      for (Row row : table.rows()) {
        if (row.support() == Support.MODELLED) {
          out.line("  " + Strings.padEnd(row.name(), 32, ' ') + " " + row.help());
        }
      }
    }
  }
}
