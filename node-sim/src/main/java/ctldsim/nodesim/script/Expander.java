package ctldsim.nodesim.script;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import ctldsim.common.process.CapturedOutput;
import ctldsim.common.process.ExitStatus;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns words into text. Their command substitutions run first, since those may have to wait. */
final class Expander {
  private static final int LONGEST_WORD = 1 << 20;
  private static final Pattern RANGE = Pattern.compile("\\{(\\d{1,5})\\.\\.(\\d{1,5})}");
  private static final Splitter BLANKS = Splitter.on(CharMatcher.whitespace());

  private final Frame frame;
  private final IdentityHashMap<Word.Part, String> substituted = new IdentityHashMap<>(2);
  private int status;

  private Expander(Frame frame) {
    this.frame = frame;
  }

  /** Hands {@code then} an expander for {@code words}. */
  static void prepare(Frame frame, Iterable<Word> words, Consumer<Expander> then) {
    List<Word.Substitution> substitutions = new ArrayList<>();
    words.forEach(word -> word.collectSubstitutions(substitutions));
    new Expander(frame).substitute(substitutions.iterator(), then);
  }

  private void substitute(Iterator<Word.Substitution> rest, Consumer<Expander> then) {
    if (!rest.hasNext()) {
      then.accept(this);
      return;
    }
    Word.Substitution substitution = rest.next();
    CapturedOutput output = new CapturedOutput("the output of $(...)");
    Consumer<ExitStatus> onExit =
        ended -> {
          status = ended.shellCode();
          substituted.put(substitution, CharMatcher.is('\n').trimTrailingFrom(output.text()));
          frame.shell().proceed(() -> substitute(rest, then));
        };
    frame.shell().fork(substitution.command(), frame.streams().withOut(output), onExit);
  }

  /** The status of the last command substitution, or 0. */
  int status() {
    return status;
  }

  /** The word as one string, as in an assignment. */
  String text(Word word) {
    StringBuilder text = new StringBuilder();
    word.parts().forEach(part -> text.append(value(part)));
    if (text.length() > LONGEST_WORD) {
      throw new Uninterpretable("a word of more than a million characters");
    }
    return text.toString();
  }

  /** The words, with what unquoted expansions gave split at blanks. */
  List<String> fields(List<Word> words) {
    List<String> fields = new ArrayList<>();
    for (Word word : words) {
      Matcher range = RANGE.matcher(word.plain());
      if (range.matches()) {
        int first = Integer.parseInt(range.group(1));
        int last = Integer.parseInt(range.group(2));
        frame.shell().group.countCharacters(5L * Math.abs(last - first));
        IntStream.rangeClosed(0, Math.abs(last - first))
            .forEach(
                step -> fields.add(Integer.toString(first < last ? first + step : first - step)));
      } else {
        split(word, fields);
      }
    }
    return fields;
  }

  private void split(Word word, List<String> fields) {
    String open = null;
    for (Word.Part part : word.parts()) {
      boolean kept = part.quoted();
      List<String> pieces;
      if (kept && part instanceof Word.Parameter all && all.name().equals("@")) {
        pieces = frame.variables().positional();
      } else {
        pieces = kept ? List.of(value(part)) : BLANKS.splitToList(value(part));
      }
      for (int index = 0; index < pieces.size(); index++) {
        if (index > 0 && open != null) {
          fields.add(open);
          open = null;
        }
        if (kept || !pieces.get(index).isEmpty()) {
          open = Strings.nullToEmpty(open) + pieces.get(index);
        }
      }
    }
    if (open != null) {
      fields.add(open);
    }
  }

  private String value(Word.Part part) {
    String value = evaluate(part);
    frame.shell().group.countCharacters(value.length());
    return value;
  }

  private String evaluate(Word.Part part) {
    if (part instanceof Word.Literal literal) {
      return literal.text();
    } else if (part instanceof Word.Parameter parameter) {
      return parameter(parameter);
    } else if (part instanceof Word.Calculation calculation) {
      return Long.toString(Arithmetic.evaluate(text(calculation.expression()), frame.variables()));
    }
    return requireNonNull(substituted.get(part));
  }

  private String parameter(Word.Parameter parameter) {
    String found = frame.variables().get(parameter.name());
    String value = Strings.nullToEmpty(found);
    boolean missing = parameter.operator().startsWith(":") ? value.isEmpty() : found == null;
    return switch (parameter.operator()) {
      case "" -> value;
      case ":-", "-" -> missing ? text(parameter.operand()) : value;
      case ":+", "+" -> missing ? "" : text(parameter.operand());
      case ":=", "=" -> {
        String result = missing ? text(parameter.operand()) : value;
        frame.variables().set(parameter.name(), result);
        yield result;
      }
      default -> Glob.strip(value, parameter.operator(), text(parameter.operand()));
    };
  }
}
