package ctldsim.runner.report;

import java.io.BufferedWriter;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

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
  private final Supplier<String> causeOfFailure;

  public Printer(PrintWriter out, boolean coloured) {
    this(out, coloured, () -> "the stream failed");
  }

  Printer(PrintWriter out, boolean coloured, Supplier<String> causeOfFailure) {
    this.out = out;
    this.coloured = coloured;
    this.causeOfFailure = causeOfFailure;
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

  /** Flushes, and says why something could not be written, such as a full disk. */
  public Optional<String> failure() {
    return out.checkError() ? Optional.of(causeOfFailure.get()) : Optional.empty();
  }

  /** The stream as a writer that throws its failures, and whose closing leaves it open. */
  Writer checkedWriter() {
    return new BufferedWriter(
        new FilterWriter(out) {
          @Override
          public void write(char[] text, int offset, int length) throws IOException {
            super.write(text, offset, length);
            Optional<String> failure = failure();
            if (failure.isPresent()) {
              throw new IOException(failure.get());
            }
          }

          @Override
          public void close() {}
        });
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
