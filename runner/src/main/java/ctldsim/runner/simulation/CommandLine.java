package ctldsim.runner.simulation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.nodesim.script.ShellWords;
import java.util.OptionalLong;

/**
 * A command as someone types it.
 *
 * @param runtime for how many seconds a script works that cannot be interpreted
 */
public record CommandLine(ImmutableList<String> words, String user, OptionalLong runtime) {
  private static final CharMatcher NEEDS_NO_QUOTES =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(CharMatcher.inRange('0', '9'))
          .or(CharMatcher.anyOf("%+,-./:=@_[]"));

  public static CommandLine of(String line, String user) {
    return new CommandLine(split(line), user, OptionalLong.empty());
  }

  /** The words of {@code line}, of which there is at least one. */
  public static ImmutableList<String> split(String line) {
    ImmutableList<String> words = ShellWords.split(line.strip());
    if (words.isEmpty()) {
      throw new InputException("the command is empty");
    }
    return words;
  }

  /** The words, quoted as a shell needs them. */
  public String text() {
    return words.stream().map(CommandLine::quoted).collect(joining(" "));
  }

  private static String quoted(String word) {
    return !word.isEmpty() && NEEDS_NO_QUOTES.matchesAllOf(word)
        ? word
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
