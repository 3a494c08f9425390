package ctldsim.nodesim.script;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;

/** Splits a command line into words as a POSIX shell does. Nothing is expanded. */
public final class ShellWords {
  private static final String OPERATORS = "|&;<>";

  private final String line;
  private int position;

  private ShellWords(String line) {
    this.line = line;
  }

  /**
   * The words of {@code line}, without their quotes.
   *
   * @throws InputException if a quote is not closed, or the line has a pipe or another operator
   */
  public static ImmutableList<String> split(String line) {
    return new ShellWords(line).words();
  }

  private ImmutableList<String> words() {
    ImmutableList.Builder<String> words = ImmutableList.builder();
    while (position < line.length() && line.charAt(position) != '#') {
      if (Character.isWhitespace(line.charAt(position))) {
        position++;
      } else if (line.startsWith("\\\n", position)) {
        position += 2;
      } else {
        words.add(word());
      }
    }
    return words.build();
  }

  private String word() {
    StringBuilder word = new StringBuilder();
    while (position < line.length() && !Character.isWhitespace(line.charAt(position))) {
      char next = line.charAt(position++);
      if (next == '\'' || next == '"') {
        quoted(next, word);
      } else if (next == '\\' && position < line.length()) {
        escaped(word);
      } else if (OPERATORS.indexOf(next) >= 0) {
        throw new InputException(
            null,
            "a step is one command, with no pipe, list or redirection, but this has " + next,
            "put quotes around the " + next + " if it is part of a word");
      } else {
        word.append(next);
      }
    }
    return word.toString();
  }

  private void quoted(char quote, StringBuilder word) {
    while (position < line.length()) {
      char next = line.charAt(position++);
      if (next == quote) {
        return;
      }
      if (quote == '"'
          && next == '\\'
          && position < line.length()
          && "$`\"\\\n".indexOf(line.charAt(position)) >= 0) {
        escaped(word);
      } else {
        word.append(next);
      }
    }
    throw new InputException("the quote " + quote + " is never closed");
  }

  private void escaped(StringBuilder word) {
    char next = line.charAt(position++);
    if (next != '\n') {
      word.append(next);
    }
  }
}
