package ctldsim.commands.layout;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.process.Output;
import java.util.List;

/** What {@code --helpformat} and {@code --helpFormat} list of a table's fields. */
public enum FieldHelp {
  LETTERS(8, 6),
  NAMES(4, 20);

  private final int perLine;
  private final int width;

  FieldHelp(int perLine, int width) {
    this.perLine = perLine;
    this.width = width;
  }

  public void print(FieldTable<?> fields, Output out) {
    List<String> words =
        this == LETTERS
            ? Lists.transform(fields.letters(), letter -> "%" + letter)
            : fields.names();
    for (List<String> line : Lists.partition(words, perLine)) {
      out.line(String.join("", Lists.transform(line, word -> Strings.padEnd(word, width, ' '))));
    }
  }
}
