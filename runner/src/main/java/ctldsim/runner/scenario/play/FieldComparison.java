package ctldsim.runner.scenario.play;

import com.google.common.collect.Range;
import ctldsim.runner.scenario.ExpectedText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares the fields of a job or a node with those that a condition gives. */
final class FieldComparison {
  private final List<String> found = new ArrayList<>();
  private final List<String> differences = new ArrayList<>();

  /** Compares text, in which the expected side may have wildcards. */
  void text(String field, @Nullable String expected, Supplier<String> actual) {
    if (expected != null) {
      String value = actual.get();
      note(ExpectedText.of(expected).matches(value), field, quoted(expected), quoted(value));
    }
  }

  void value(String field, @Nullable Object expected, Supplier<Object> actual) {
    if (expected != null) {
      Object value = actual.get();
      note(expected.equals(value), field, expected.toString(), value.toString());
    }
  }

  void number(String field, Range<Double> expected, double actual) {
    double least = expected.lowerEndpoint();
    double most = expected.upperEndpoint();
    String upTo = Double.isInfinite(most) ? " or more" : " to " + plain(most);
    note(
        expected.contains(actual),
        field,
        plain(least) + (least == most ? "" : upTo),
        plain(actual));
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number)
        .setScale(6, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  void note(boolean holds, String field, String expected, String actual) {
    found.add(actual);
    if (!holds) {
      differences.add(field + ": expected " + expected + ", found " + actual);
    }
  }

  /** The subject cannot be looked at, for the reason given. */
  void absent(String why) {
    found.add(why);
    differences.add(why);
  }

  Observation observation() {
    return new Observation(differences.isEmpty(), found, () -> differences);
  }

  private static String quoted(String text) {
    return text.isEmpty() || text.contains(" ") ? "\"" + text + "\"" : text;
  }
}
