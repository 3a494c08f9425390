package ctldsim.runner.report;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Locale;
import java.util.function.Consumer;

/** Writes lines for people. Whatever they hold, a user's text cannot steer the terminal. */
public final class Printer {
  /** How a piece of text looks on a terminal. */
  public enum Style {
    PLAIN(""),
    BOLD("1"),
    FAINT("2"),
    RED("31"),
    GREEN("32"),
    YELLOW("33"),
    CYAN("36");

    private final String code;

    Style(String code) {
      this.code = code;
    }
  }

  private final PrintWriter out;
  private final boolean coloured;

  public Printer(PrintWriter out, boolean coloured) {
    this.out = out;
    this.coloured = coloured;
  }

  /** What {@code writer} prints, without colour. */
  public static String capture(Consumer<Printer> writer) {
    StringWriter text = new StringWriter();
    writer.accept(new Printer(new PrintWriter(text), /* coloured= */ false));
    return text.toString();
  }

  /** The stream itself, for a document that escapes its own text. */
  public PrintWriter raw() {
    return out;
  }

  public boolean isColoured() {
    return coloured;
  }

  public Printer add(Style style, String text) {
    boolean styled = coloured && style != Style.PLAIN;
    out.write(styled ? "\033[" + style.code + "m" + visible(text) + "\033[0m" : visible(text));
    return this;
  }

  public void line(Style style, String text) {
    add(style, text).out.write('\n');
  }

  public void line(String text) {
    line(Style.PLAIN, text);
  }

  public void flush() {
    out.flush();
  }

  /** Spells out control characters, and those that turn the direction of text or are none. */
  static String visible(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int index = 0; index < text.length(); ) {
      int next = text.codePointAt(index);
      index += Character.charCount(next);
      if (next == '\n') {
        shown.append("\\n");
      } else if (isHidden(next)) {
        shown.append(String.format(Locale.ROOT, next < 0x100 ? "\\x%02x" : "\\u%04x", next));
      } else {
        shown.appendCodePoint(next);
      }
    }
    return shown.toString();
  }

  private static boolean isHidden(int character) {
    return (Character.isISOControl(character) && character != '\t')
        || (character >= 0x2028 && character <= 0x202e)
        || (character >= 0x2066 && character <= 0x2069)
        || (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE)
        || character == 0xfffe
        || character == 0xffff;
  }
}
