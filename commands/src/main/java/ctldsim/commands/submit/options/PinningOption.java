package ctldsim.commands.submit.options;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * {@code --cpu-bind} and {@code --mem-bind}. They pin tasks within what their step holds anyway, so
 * they are checked and then only repeated in the tasks' variables.
 */
enum PinningOption {
  CPU(
      JobOption.CPU_BIND,
      "no|none|rank|rank_ldom|sockets?|cores?|threads?|ldoms?",
      "(?:map|mask)_(?:cpu|ldom)"),
  MEMORY(JobOption.MEM_BIND, "no|none|rank|local|p|prefer", "(?:map|mask)_mem");

  /** A comma that begins a new word, and not the next number of a list. */
  private static final Splitter WORDS =
      Splitter.onPattern(",(?![0-9]|[0-9a-f]+(?:[,*]|$))").omitEmptyStrings();

  private static final String VERBOSITY = "q|quiet|v|verbose";

  private final JobOption option;
  private final String plainWords;
  private final String wordsWithList;

  PinningOption(JobOption option, String plainWords, String wordsWithList) {
    this.option = option;
    this.plainWords = plainWords;
    this.wordsWithList = wordsWithList;
  }

  /** Slurm's complaint about {@code text}, if it has one. */
  Optional<String> complaint(String text) {
    for (String word : WORDS.split(Ascii.toLowerCase(text))) {
      if (word.matches(wordsWithList + ":?")) {
        return Optional.of(
            "missing list for \"" + option.longName() + "=" + word.replace(":", "") + ":<list>\"");
      } else if (!word.matches(VERBOSITY + "|" + plainWords + "|" + wordsWithList + ":.+")) {
        return Optional.of("unrecognized " + option.longName() + " argument \"" + word + "\"");
      }
    }
    return Optional.empty();
  }

  /** The variables that repeat the option to a task; none if it is not given. */
  Map<String, String> variables(JobOptions options) {
    Map<String, String> variables = new LinkedHashMap<>();
    if (!options.has(option)) {
      return variables;
    }
    String verbosity = "quiet";
    String prefer = "";
    String method = "";
    for (String word : WORDS.split(Ascii.toLowerCase(options.text(option).orElse("")))) {
      if (word.matches(VERBOSITY)) {
        verbosity = word.startsWith("v") ? "verbose" : "quiet";
      } else if (word.matches("p|prefer")) {
        prefer = "prefer";
      } else {
        method =
            word.equals("no") ? "none" : word.replaceFirst("^(socket|core|thread|ldom)$", "$1s");
      }
    }
    String name = "SLURM_" + option.name();
    int listStart = method.contains(":") ? method.indexOf(':') + 1 : method.length();
    variables.put(
        name,
        Stream.of(verbosity, prefer, method).filter(part -> !part.isEmpty()).collect(joining(",")));
    variables.put(name + "_VERBOSE", verbosity);
    variables.put(name + "_TYPE", method.substring(0, listStart));
    variables.put(name + "_LIST", method.substring(listStart));
    if (!prefer.isEmpty()) {
      variables.put(name + "_PREFER", prefer);
    }
    return variables;
  }
}
