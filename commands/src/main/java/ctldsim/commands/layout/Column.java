package ctldsim.commands.layout;

import com.google.common.base.Strings;

/**
 * A field in its place in a line.
 *
 * @param width 0 for as wide as the value
 * @param suffix the text that follows it
 */
public record Column<T>(Field<T> field, int width, boolean rightJustified, String suffix) {
  String header() {
    return fit(field.header(), /* overflows= */ false);
  }

  String cell(T row) {
    return fit(field.text().apply(row), field.overflows() && rightJustified);
  }

  Column<T> followedBy(String text) {
    return new Column<>(field, width, rightJustified, suffix + text);
  }

  private String fit(String text, boolean overflows) {
    if (width == 0) {
      return text + suffix;
    }
    String kept = overflows || text.length() <= width ? text : text.substring(0, width);
    return (rightJustified ? Strings.padStart(kept, width, ' ') : Strings.padEnd(kept, width, ' '))
        + suffix;
  }
}
