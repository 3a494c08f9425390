package ctldsim.runner.scenario.update;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.google.common.base.CharMatcher;
import ctldsim.runner.scenario.ExpectedText;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlNode.Mapping;
import ctldsim.runner.scenario.yaml.YamlNode.Pair;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import ctldsim.simulation.CommandResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Edits the text of a scenario in place, so that comments and layout survive. */
public final class ScenarioEditor {
  private static final Pattern PLAIN = Pattern.compile("[\\w/(](?:[^:#]|:(?=\\S)|(?<=\\S)#)*+");
  private static final CharMatcher NEEDS_ESCAPE = CharMatcher.inRange(' ', '~').negate();

  private record Edit(int start, int end, String replacement) {}

  private final String text;
  private final String lineBreak;
  private final List<Edit> edits = new ArrayList<>();

  private ScenarioEditor(String text) {
    this.text = text;
    this.lineBreak = text.contains("\r\n") ? "\r\n" : "\n";
  }

  /** The text of {@code source}, in which the steps with these indices expect these results. */
  public static String correct(SourceText source, Map<Integer, CommandResult> results) {
    ScenarioEditor editor = new ScenarioEditor(source.text());
    List<YamlNode> steps = ScenarioReader.writtenSteps(source);
    results.forEach(
        (index, result) -> {
          YamlNode step = steps.get(index);
          if (steps.stream().filter(other -> other.equals(step)).count() == 1) {
            editor.correct((Mapping) step, result);
          }
        });
    return editor.edited();
  }

  private void correct(Mapping step, CommandResult result) {
    correctStream(step, "stdout", result.stdout());
    correctStream(step, "stderr", result.stderr());
    Pair exit = step.pairs().get("exit");
    if (exit != null) {
      editable(step, exit)
          .ifPresent(
              value ->
                  edits.add(
                      new Edit(startOf(value), endOf(value), Integer.toString(result.exit()))));
    } else if (result.exit() != 0) {
      addExit(step, result.exit());
    }
  }

  /** A value that an anchor shares with another step is left for its author. */
  private static Optional<Scalar> editable(Mapping step, Pair pair) {
    return pair.value() instanceof Scalar value
            && !value.span().shared()
            && pair.key().location().line() >= step.location().line()
        ? Optional.of(value)
        : Optional.empty();
  }

  private void addExit(Mapping step, int status) {
    for (Pair pair : step.pairs().values()) {
      Optional<Scalar> value = editable(step, pair);
      if (value.isPresent()) {
        int place = step.flow() ? endOf(value.get()) : endOfLine(endOf(value.get()));
        String separator = step.flow() ? ", " : lineBreak + " ".repeat(pair.key().span().column());
        edits.add(new Edit(place, place, separator + "exit: " + status));
        return;
      }
    }
  }

  private void correctStream(Mapping step, String key, String actual) {
    Pair pair = step.pairs().get(key);
    Scalar old = pair == null ? null : editable(step, pair).orElse(null);
    if (pair == null || old == null || ExpectedText.of(old.text()).matches(actual)) {
      return;
    }
    List<String> lines = ExpectedText.of(old.text()).fittedTo(actual).lines();
    int start = startOf(old);
    String blank = text.charAt(start - 1) == ':' ? " " : "";
    if (step.flow()) {
      edits.add(new Edit(start, endOf(old), blank + quoted(String.join("\n", lines))));
      return;
    }
    int end = endOfLine(endOf(old));
    String tail =
        old.block() ? text.substring(start, endOfLine(start)) : text.substring(endOf(old), end);
    String comment = tail.contains("#") ? " " + tail.substring(tail.indexOf('#')) : "";
    edits.add(new Edit(start, end, blank + written(lines, comment, pair.key().span().column())));
  }

  private String written(List<String> lines, String comment, int keyColumn) {
    String joined = String.join("\n", lines);
    if (lines.size() <= 1 || lines.stream().anyMatch(NEEDS_ESCAPE::matchesAnyOf)) {
      boolean plain = PLAIN.matcher(joined).matches() && NEEDS_ESCAPE.matchesNoneOf(joined);
      return (plain ? joined : quoted(joined)) + comment;
    }
    StringBuilder block =
        new StringBuilder(Character.isWhitespace(joined.charAt(0)) ? "|2" : "|").append(comment);
    for (String line : lines) {
      block.append(lineBreak).append(line.isEmpty() ? "" : " ".repeat(keyColumn + 2) + line);
    }
    return block.toString();
  }

  /** JSON's strings are YAML's too, but for the characters that only YAML forbids. */
  private static String quoted(String value) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char next : JsonStringEncoder.getInstance().quoteAsString(value)) {
      if (Character.isISOControl(next)
          || next == '\u2028'
          || next == '\u2029'
          || next >= '\ufffe') {
        quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) next));
      } else {
        quoted.append(next);
      }
    }
    return quoted.append('"').toString();
  }

  private int startOf(Scalar scalar) {
    return text.offsetByCodePoints(0, scalar.span().start());
  }

  /** A block's extent takes in the empty lines after it, which are not its own. */
  private int endOf(Scalar scalar) {
    int start = startOf(scalar);
    int end = text.offsetByCodePoints(start, scalar.span().end() - scalar.span().start());
    return start + text.substring(start, end).stripTrailing().length();
  }

  private int endOfLine(int position) {
    int end = CharMatcher.anyOf("\r\n").indexIn(text, position);
    return end < 0 ? text.length() : end;
  }

  private String edited() {
    edits.sort(Comparator.comparingInt(Edit::start));
    StringBuilder result = new StringBuilder();
    int next = 0;
    for (Edit edit : edits) {
      result.append(text, next, edit.start()).append(edit.replacement());
      next = edit.end();
    }
    return result.append(text, next, text.length()).toString();
  }
}
