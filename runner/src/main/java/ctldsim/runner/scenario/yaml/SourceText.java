package ctldsim.runner.scenario.yaml;

import ctldsim.common.error.SourceLocation;
import java.util.List;

/** The text of a file, by line. */
public final class SourceText {
  private final String file;
  private final String text;
  private final List<String> lines;

  public SourceText(String file, String text) {
    this.file = file;
    this.text = text;
    this.lines = text.lines().toList();
  }

  public String file() {
    return file;
  }

  public String text() {
    return text;
  }

  int lineCount() {
    return lines.size();
  }

  /** A line, counted from 1. One past the end means the last, and 0 the file as a whole. */
  public SourceLocation at(int line) {
    int shown = Math.min(line, lines.size());
    return shown < 1
        ? SourceLocation.of(file)
        : new SourceLocation(file, shown, lines.get(shown - 1));
  }

  /** The lines on which {@code node} is written. */
  public List<String> linesOf(YamlNode node) {
    int first = Math.max(0, node.location().line() - 1);
    return lines.subList(first, Math.max(first, Math.min(node.lastLine(), lines.size())));
  }
}
