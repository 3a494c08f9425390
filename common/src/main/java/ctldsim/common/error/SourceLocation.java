package ctldsim.common.error;

/**
 * A place in a user's file.
 *
 * @param line counted from 1; 0 for the file as a whole
 * @param text that line as written, to be shown under a message; empty if unknown
 */
public record SourceLocation(String file, int line, String text) {
  public static SourceLocation of(String file) {
    return new SourceLocation(file, 0, "");
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line;
  }
}
