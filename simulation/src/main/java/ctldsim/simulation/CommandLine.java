package ctldsim.simulation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.nodesim.script.ShellWords;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command as someone types it.
 *
 * @param runtime for how many seconds a script works that cannot be interpreted
 */
public record CommandLine(ImmutableList<String> words, String user, OptionalLong runtime) {
  private static final Pattern ASSIGNMENT = Pattern.compile("[A-Za-z_]\\w*=");
  private static final Pattern OPTION_NAME = Pattern.compile("[\\w-]+=");
  private static final CharMatcher NEEDS_NO_QUOTES =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(CharMatcher.inRange('0', '9'))
          .or(CharMatcher.anyOf("%+,-./:=@_[]"));

  public static CommandLine of(String line, String user) {
    return new CommandLine(split(line), user, OptionalLong.empty());
  }

  /** The words of {@code line}, of which one names a program. */
  public static ImmutableList<String> split(String line) {
    ImmutableList<String> words = ShellWords.split(line.strip());
    if (programStart(words) == words.size()) {
      throw new InputException("the command is empty");
    }
    return words;
  }

  private static int programStart(List<String> words) {
    int start = 0;
    while (start < words.size() && ASSIGNMENT.matcher(words.get(start)).lookingAt()) {
      start++;
    }
    return start;
  }

  /** The variables that are set before the program's name, as in {@code SBATCH_QOS=low sbatch}. */
  Map<String, String> assignments() {
    Map<String, String> variables = new LinkedHashMap<>();
    for (String word : words.subList(0, programStart(words))) {
      int sign = word.indexOf('=');
      variables.put(word.substring(0, sign), word.substring(sign + 1));
    }
    return variables;
  }

  /** The program's name and its arguments. */
  ImmutableList<String> program() {
    return words.subList(programStart(words), words.size());
  }

  /** The words, quoted as a shell needs them. */
  public String text() {
    return words.stream().map(CommandLine::quoted).collect(joining(" "));
  }

  private static String quoted(String word) {
    if (!word.isEmpty() && NEEDS_NO_QUOTES.matchesAllOf(word)) {
      return word;
    }
    Matcher name = OPTION_NAME.matcher(word);
    int value = name.lookingAt() ? name.end() : 0;
    return word.substring(0, value) + "'" + word.substring(value).replace("'", "'\\''") + "'";
  }
}
