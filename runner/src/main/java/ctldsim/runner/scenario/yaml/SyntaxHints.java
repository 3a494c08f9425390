package ctldsim.runner.scenario.yaml;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.Locale;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.reader.StreamReader;

/** Says what went wrong where YAML does not mean what an administrator would think. */
final class SyntaxHints {
  private static final char NO_BREAK_SPACE = '\u00a0';
  private static final String NO_BREAK_HINT =
      "the line has a no-break space, as text from a web page may: type a plain blank instead";
  private static final int LONGEST_LINE = 200_000;

  /** A trap that shows on the faulty line itself. */
  private record Trap(String pattern, String hint) {}

  private static final ImmutableList<Trap> TRAPS =
      ImmutableList.of(
          new Trap("^```", "remove the Markdown fence around the text"),
          new Trap("^ *\t", "indent with blanks: YAML allows no tabs there"),
          new Trap(
              "^[^'\"]*[{\\[][^'\"]*\\w\\[",
              "inside { } or [ ], put quotes around text with brackets, as in {node: \"n[1-4]\"}"),
          new Trap("[:,-] +\\[\\.\\.]", "put quotes around text that begins with [..]"),
          new Trap("^[ -]*[\\w.]+: +[%@`*&!]", "put quotes around text that begins with a sign"),
          new Trap(
              "^[ -]*[\\w.]+: +[^'\"{\\[ ].*:( |$)",
              "a colon and a blank begin a mapping: put quotes around the whole value"),
          new Trap(
              "^[ -]*[\\w.]+: +\".*\\\\",
              "a backslash is an escape between double quotes: double it, or use single quotes"));

  private SyntaxHints() {}

  /** Refuses what the parser would refuse without a line, or would take too long over. */
  static void checkCharacters(SourceText source) {
    for (int number = 1; number <= source.lineCount(); number++) {
      SourceLocation location = source.at(number);
      String line = location.text();
      if (line.length() > LONGEST_LINE) {
        throw new InputException(
            location, "the line is longer than the limit of " + LONGEST_LINE + " characters");
      }
      for (int index = 0; index < line.length(); index++) {
        char next = line.charAt(index);
        if (!Character.isSurrogate(next) && !StreamReader.isPrintable(next)) {
          throw new InputException(
              location,
              String.format(Locale.ROOT, "YAML allows no control character U+%04X", (int) next),
              "is this a text file?");
        }
      }
    }
  }

  /**
   * Words the parser's {@code problem}.
   *
   * @param contextLine where the construct began that the parser was reading
   */
  static InputException explain(SourceText source, String problem, int line, int contextLine) {
    String message = "this is not valid YAML: " + problem.lines().findFirst().orElse("");
    if (problem.contains("end of stream")) {
      return new InputException(source.at(contextLine), message, "close the quote that opens here");
    }
    SourceLocation location = source.at(problem.contains("expected ':'") ? contextLine : line);
    for (int suspect : new int[] {location.line(), location.line() - 1}) {
      if (source.at(suspect).text().indexOf(NO_BREAK_SPACE) >= 0) {
        return new InputException(source.at(suspect), message, NO_BREAK_HINT);
      }
    }
    if (!location.text().startsWith("\t") && followsDeeperFirstLine(source, location.line())) {
      return new InputException(
          location,
          message,
          "the first line of this block begins with blanks: write |2 in place of | to keep them");
    }
    String shown = Ascii.truncate(location.text(), 1000, "");
    for (Trap trap : TRAPS) {
      if (Pattern.compile(trap.pattern()).matcher(shown).find()) {
        return new InputException(location, message, trap.hint());
      }
    }
    return new InputException(
        location,
        message,
        problem.contains("expected ','") && contextLine < line
            ? "close the bracket that opens on line " + contextLine
            : "check the indentation, and put quotes around text with : # [ ] { } or quotes in it");
  }

  /** The same problem, with another hint if its line has a blank that is none to YAML. */
  static InputException withInvisibleCause(InputException problem) {
    return problem
        .location()
        .filter(location -> location.text().indexOf(NO_BREAK_SPACE) >= 0)
        .map(location -> new InputException(location, problem.problem(), NO_BREAK_HINT))
        .orElse(problem);
  }

  /** Whether a {@code |} block took its indentation from a first line that is deeper than this. */
  private static boolean followsDeeperFirstLine(SourceText source, int line) {
    int depth = indentation(source.at(line).text());
    for (int above = line - 1; above >= 1; above--) {
      String text = source.at(above).text();
      if (!text.isBlank() && indentation(text) < depth) {
        return text.stripTrailing().endsWith("|")
            && indentation(source.at(above + 1).text()) > depth;
      }
    }
    return false;
  }

  private static int indentation(String line) {
    return CharMatcher.noneOf(" ").indexIn(line);
  }
}
