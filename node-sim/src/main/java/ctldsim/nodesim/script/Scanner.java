package ctldsim.nodesim.script;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A place in a script's text, and the reading of the words there. */
final class Scanner {
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  static final CharMatcher NAME =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(DIGIT)
          .or(CharMatcher.is('_'));
  private static final String WORD_ENDS = " \t\n;&|<>()";
  private static final ImmutableList<String> OPERATORS =
      ImmutableList.of(":-", ":=", ":+", "-", "=", "+", "##", "#", "%%", "%");
  private static final int DEEPEST_NESTING = 100;

  private final String text;
  private int position;
  private int depth;

  Scanner(String text) {
    this.text = text;
  }

  static boolean isName(String word) {
    return !word.isEmpty() && !DIGIT.matches(word.charAt(0)) && NAME.matchesAllOf(word);
  }

  boolean atEnd() {
    return position >= text.length();
  }

  boolean at(String token) {
    return text.startsWith(token, position);
  }

  boolean take(String token) {
    boolean found = at(token);
    position += found ? token.length() : 0;
    return found;
  }

  void expect(String token) {
    if (!take(token)) {
      throw notUnderstood();
    }
  }

  boolean atKeyword(String keyword) {
    int end = position + keyword.length();
    return at(keyword) && (end == text.length() || WORD_ENDS.indexOf(text.charAt(end)) >= 0);
  }

  boolean atWord() {
    return !atEnd() && WORD_ENDS.indexOf(text.charAt(position)) < 0;
  }

  /** Passes blanks and a comment, but not the end of the line. */
  void skipBlanks() {
    boolean more = true;
    while (more) {
      more = take(" ") || take("\t") || take("\\\n");
    }
    if (at("#")) {
      takeWhile(CharMatcher.isNot('\n'));
    }
  }

  void skipLines() {
    do {
      skipBlanks();
    } while (take("\n"));
  }

  /** Reads a construct that can nest, and gives up at a depth that would overflow the stack. */
  <T> T nested(Supplier<T> reader) {
    if (++depth > DEEPEST_NESTING) {
      throw notUnderstood();
    }
    T result = reader.get();
    depth--;
    return result;
  }

  Uninterpretable notUnderstood() {
    int place = Math.min(position, text.length() - 1);
    int start = text.lastIndexOf('\n', place - 1) + 1;
    int end = text.indexOf('\n', place);
    String line = text.substring(start, end < 0 ? text.length() : end).strip();
    return new Uninterpretable("the line \"" + Ascii.truncate(line, 60, "...") + "\"");
  }

  Word word() {
    if (!atWord()) {
      throw notUnderstood();
    }
    return wordUntil(WORD_ENDS, false);
  }

  private Word wordUntil(String ends, boolean quoted) {
    ImmutableList.Builder<Word.Part> parts = ImmutableList.builder();
    CharMatcher plain = CharMatcher.noneOf(ends + "$`\\\"" + (quoted ? "" : "'"));
    while (!atEnd() && ends.indexOf(text.charAt(position)) < 0) {
      if (take("\"")) {
        Word inner = nested(() -> wordUntil("\"", true));
        parts.addAll(inner.parts().isEmpty() ? List.of(new Word.Literal("", true)) : inner.parts());
        expect("\"");
      } else if (!quoted && take("'")) {
        parts.add(new Word.Literal(takeWhile(CharMatcher.isNot('\'')), true));
        expect("'");
      } else if (take("`")) {
        parts.add(new Word.Substitution(Parser.parse(takeWhile(CharMatcher.isNot('`'))), quoted));
        expect("`");
      } else if (take("$")) {
        parts.add(nested(() -> expansion(quoted)));
      } else if (take("\\")) {
        parts.add(escaped(quoted));
      } else {
        parts.add(new Word.Literal(takeWhile(plain), quoted));
      }
    }
    return new Word(parts.build());
  }

  private Word.Literal escaped(boolean quoted) {
    if (take("\n")) {
      return new Word.Literal("", quoted);
    }
    boolean escapes = !atEnd() && (!quoted || "$`\"\\".indexOf(text.charAt(position)) >= 0);
    return new Word.Literal(escapes ? String.valueOf(text.charAt(position++)) : "\\", true);
  }

  private Word.Part expansion(boolean quoted) {
    if (take("((")) {
      Word expression = parenthesised();
      expect("))");
      return new Word.Calculation(expression, quoted);
    }
    if (take("(")) {
      ScriptCommand command = new Parser(this).listUntil(")");
      expect(")");
      return new Word.Substitution(command, quoted);
    }
    if (take("{")) {
      return braced(quoted);
    }
    String name = takeOneOf("0123456789?$!#@*").orElseGet(() -> takeWhile(NAME));
    return name.isEmpty()
        ? new Word.Literal("$", quoted)
        : new Word.Parameter(name, "", Word.EMPTY, quoted);
  }

  private Word parenthesised() {
    ImmutableList.Builder<Word.Part> parts = ImmutableList.builder();
    parts.addAll(wordUntil("()", true).parts());
    while (take("(")) {
      parts.add(new Word.Literal("(", true)).addAll(nested(this::parenthesised).parts());
      expect(")");
      parts.add(new Word.Literal(")", true)).addAll(wordUntil("()", true).parts());
    }
    return new Word(parts.build());
  }

  private Word.Part braced(boolean quoted) {
    String name = takeOneOf("?$!#@*").orElseGet(() -> takeWhile(NAME));
    String operator = OPERATORS.stream().filter(this::at).findFirst().orElse("");
    expect(operator);
    Word operand = operator.isEmpty() ? Word.EMPTY : wordUntil("}", false);
    expect("}");
    return new Word.Parameter(name, operator, operand, quoted);
  }

  private Optional<String> takeOneOf(String characters) {
    return atEnd() || characters.indexOf(text.charAt(position)) < 0
        ? Optional.empty()
        : Optional.of(String.valueOf(text.charAt(position++)));
  }

  String takeWhile(CharMatcher matcher) {
    int start = position;
    while (!atEnd() && matcher.matches(text.charAt(position))) {
      position++;
    }
    return text.substring(start, position);
  }
}
