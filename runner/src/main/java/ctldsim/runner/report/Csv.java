package ctldsim.runner.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** CSV in which users' text stays text. */
public final class Csv {
  private static final CharMatcher BEGINS_FORMULA = CharMatcher.anyOf("=+-@\t\r");

  private static final CharMatcher NEEDS_QUOTES = CharMatcher.anyOf(",;\"\t\r\n").precomputed();

  private Csv() {}

  /** A header and the rows. A column that a row lacks is empty there. */
  public static String of(List<Map<String, Object>> rows) {
    Set<String> columns = new LinkedHashSet<>();
    rows.forEach(row -> columns.addAll(row.keySet()));
    StringBuilder text = new StringBuilder(String.join(",", columns)).append('\n');
    for (Map<String, Object> row : rows) {
      text.append(
          columns.stream()
              .map(name -> cell(row.getOrDefault(name, "")))
              .collect(joining(",", "", "\n")));
    }
    return text.toString();
  }

  private static String cell(Object value) {
    return value instanceof Number
        ? new BigDecimal(value.toString()).toPlainString()
        : text(value.toString());
  }

  /** An apostrophe keeps a spreadsheet from taking a user's text for a formula. */
  public static String text(String text) {
    String safe = !text.isEmpty() && BEGINS_FORMULA.matches(text.charAt(0)) ? "'" + text : text;
    return NEEDS_QUOTES.matchesAnyOf(safe) ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }
}
