package ctldsim.commands.getopt;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.getopt.Option.Argument;
import ctldsim.common.error.NotModelledException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;

/** One pass over a command line, by the rules of GNU {@code getopt_long}. */
final class Getopt<S> {
  private final NavigableMap<String, Option<S>> options;
  private final String program;
  private final Deque<String> words;
  private final S settings;

  Getopt(NavigableMap<String, Option<S>> options, String program, List<String> words, S settings) {
    this.options = options;
    this.program = program;
    this.words = new ArrayDeque<>(words);
    this.settings = settings;
  }

  ImmutableList<String> parse(boolean stopsAtOperand) {
    ImmutableList.Builder<String> operands = ImmutableList.builder();
    while (!words.isEmpty()) {
      String word = words.remove();
      if (word.equals("--")) {
        break;
      } else if (word.startsWith("--")) {
        readLongOption(word);
      } else if (word.startsWith("-") && word.length() > 1) {
        readLetters(word);
      } else {
        operands.add(word);
        if (stopsAtOperand) {
          break;
        }
      }
    }
    return operands.addAll(words).build();
  }

  private void readLetters(String word) {
    for (int place = 1; place < word.length(); place++) {
      String letter = word.substring(place, place + 1);
      Option<S> option = options.get(letter);
      if (option == null) {
        throw new UsageException("invalid option -- '" + letter + "'");
      }
      if (option.argument() == Argument.NONE) {
        apply(option, program, letter, "", settings);
        continue;
      }
      String argument = word.substring(place + 1);
      if (argument.isEmpty() && option.argument() == Argument.REQUIRED) {
        argument = nextWord("option requires an argument -- '" + letter + "'");
      }
      apply(option, program, letter, argument, settings);
      return;
    }
  }

  private void readLongOption(String word) {
    int equals = word.indexOf('=');
    String name = complete(word.substring(2, equals < 0 ? word.length() : equals), word);
    Option<S> option = requireNonNull(options.get(name));
    String argument = "";
    if (equals >= 0) {
      if (option.argument() == Argument.NONE) {
        throw new UsageException("option '--" + name + "' doesn't allow an argument");
      }
      argument = word.substring(equals + 1);
    } else if (option.argument() == Argument.REQUIRED) {
      argument = nextWord("option '--" + name + "' requires an argument");
    }
    apply(option, program, name, argument, settings);
  }

  /** The long name that {@code prefix} stands for. Aliases of one option are no ambiguity. */
  private String complete(String prefix, String word) {
    List<String> candidates = new ArrayList<>();
    for (String name : options.subMap(prefix, prefix + Character.MAX_VALUE).keySet()) {
      if (name.length() == 1) {
        continue;
      }
      if (name.equals(prefix)) {
        return name;
      }
      if (candidates.isEmpty()
          || !requireNonNull(options.get(name)).names().contains(candidates.get(0))) {
        candidates.add(name);
      }
    }
    if (candidates.isEmpty()) {
      throw new UsageException("unrecognized option '" + word + "'");
    }
    if (candidates.size() > 1) {
      String listed = String.join("' '--", candidates);
      throw new UsageException(
          "option '" + word + "' is ambiguous; possibilities: '--" + listed + "'");
    }
    return candidates.get(0);
  }

  private String nextWord(String complaint) {
    if (words.isEmpty()) {
      throw new UsageException(complaint);
    }
    return words.remove();
  }

  private static <S> void apply(
      Option<S> option, String program, String name, String argument, S settings) {
    if (option.support() == Support.NOT_MODELLED) {
      throw new NotModelledException(program + " " + Option.withDashes(name));
    }
    option.handler().accept(settings, argument);
  }
}
