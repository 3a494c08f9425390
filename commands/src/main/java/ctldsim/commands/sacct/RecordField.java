package ctldsim.commands.sacct;

import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.Support;
import java.util.function.Function;

/**
 * Something that sacct can print.
 *
 * @param width negative for a column that is justified to the left
 */
record RecordField(
    String name,
    int width,
    Cut cut,
    Support support,
    String help,
    Function<RecordRow, Object> value) {
  /** What becomes of a value that is wider than its column. */
  enum Cut {
    /** Text is cut, and ends in a plus. */
    MARKED,
    /** A moment is replaced by a row of hashes. */
    HASHED,
    /** Numbers and durations push the row to the right. */
    NEVER;

    String apply(String text, int width) {
      if (text.length() <= width) {
        return text;
      }
      return switch (this) {
        case MARKED -> text.substring(0, width - 1) + "+";
        case HASHED -> "#".repeat(width);
        case NEVER -> text;
      };
    }
  }

  RecordField withWidth(int asked) {
    return new RecordField(name, asked, cut, support, help, value);
  }

  ManualTable.Row row() {
    return new ManualTable.Row(name, support, help);
  }
}
