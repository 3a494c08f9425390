package ctldsim.runner.scenario;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Text in which {@code [..]} stands for any run of characters within a line, and a line {@code ...}
 * for any number of lines. Blanks at the end of a line and empty lines at the end do not count.
 */
public record ExpectedText(List<String> lines) {
  private static final String ANY_CHARACTERS = "[..]";
  private static final String ANY_LINES = "...";
  private static final int MOST_LINES_ALIGNED = 5_000;

  public static ExpectedText of(String text) {
    return new ExpectedText(linesOf(text));
  }

  /** The lines of {@code text} that count. */
  public static List<String> linesOf(String text) {
    return text.stripTrailing().lines().map(String::stripTrailing).toList();
  }

  /** The same text with each line changed, except those that stand for any number of lines. */
  public ExpectedText mapLines(UnaryOperator<String> change) {
    return new ExpectedText(
        lines.stream().map(line -> line.equals(ANY_LINES) ? line : change.apply(line)).toList());
  }

  /** Goes back only to the last {@code ...}, so no pattern can take exponential time. */
  public boolean matches(String text) {
    List<String> actual = linesOf(text);
    int wanted = 0;
    int found = 0;
    int afterGap = -1;
    int gapEnd = 0;
    while (found < actual.size()) {
      if (wanted < lines.size() && lines.get(wanted).equals(ANY_LINES)) {
        afterGap = ++wanted;
        gapEnd = found;
      } else if (wanted < lines.size() && lineMatches(lines.get(wanted), actual.get(found))) {
        wanted++;
        found++;
      } else if (afterGap >= 0) {
        wanted = afterGap;
        found = ++gapEnd;
      } else {
        return false;
      }
    }
    return lines.subList(wanted, lines.size()).stream().allMatch(ANY_LINES::equals);
  }

  /** Whether {@code fragment}, which may have {@code [..]} and line breaks, is in {@code text}. */
  public static boolean occursIn(String fragment, String text) {
    List<String> wanted = Splitter.on('\n').splitToList(ANY_CHARACTERS + fragment + ANY_CHARACTERS);
    List<String> actual = Splitter.on('\n').splitToList(text);
    for (int first = 0; first + wanted.size() <= actual.size(); first++) {
      int matched = 0;
      while (matched < wanted.size()
          && lineMatches(wanted.get(matched), actual.get(first + matched))) {
        matched++;
      }
      if (matched == wanted.size()) {
        return true;
      }
    }
    return false;
  }

  private static boolean lineMatches(String pattern, String line) {
    if (!pattern.contains(ANY_CHARACTERS)) {
      return pattern.equals(line);
    }
    List<String> pieces = Splitter.on(ANY_CHARACTERS).splitToList(pattern);
    if (!line.startsWith(pieces.get(0))) {
      return false;
    }
    int position = pieces.get(0).length();
    for (String piece : pieces.subList(1, pieces.size() - 1)) {
      int start = line.indexOf(piece, position);
      if (start < 0) {
        return false;
      }
      position = start + piece.length();
    }
    String last = pieces.get(pieces.size() - 1);
    return line.length() - last.length() >= position && line.endsWith(last);
  }

  /** Text that matches {@code text}, and keeps each wildcard of this one that still fits. */
  public ExpectedText fittedTo(String text) {
    if (matches(text)) {
      return this;
    }
    List<String> actual = linesOf(text);
    if (lines.size() + actual.size() > MOST_LINES_ALIGNED) {
      return new ExpectedText(actual);
    }
    List<String> fitted = new ArrayList<>();
    int next = 0;
    for (AbstractDelta<String> delta :
        DiffUtils.diff(lines, actual, ExpectedText::lineMatches).getDeltas()) {
      fitted.addAll(lines.subList(next, delta.getSource().getPosition()));
      fitted.addAll(replace(delta.getSource().getLines(), delta.getTarget().getLines()));
      next = delta.getSource().getPosition() + delta.getSource().size();
    }
    fitted.addAll(lines.subList(next, lines.size()));
    return new ExpectedText(List.copyOf(fitted));
  }

  /** A gap goes on standing for what lies between the lines around it. */
  private static List<String> replace(List<String> stale, List<String> actual) {
    int gap = stale.indexOf(ANY_LINES);
    if (gap < 0) {
      return actual;
    }
    int before = Math.min(gap, actual.size());
    int after = Math.min(stale.size() - 1 - stale.lastIndexOf(ANY_LINES), actual.size() - before);
    List<String> kept = new ArrayList<>(actual.subList(0, before));
    kept.add(ANY_LINES);
    kept.addAll(actual.subList(actual.size() - after, actual.size()));
    return kept;
  }
}
