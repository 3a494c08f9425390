package ctldsim.commands.getopt;

import com.google.common.collect.ImmutableList;

/** A command's options, keys or fields, as the manual and {@code --help} list them. */
public record ManualTable(String title, ImmutableList<Row> rows) {
  /**
   * One option, key or field.
   *
   * @param help a phrase with no full stop; it may be empty unless the row is modelled
   */
  public record Row(String name, Support support, String help) {}
}
