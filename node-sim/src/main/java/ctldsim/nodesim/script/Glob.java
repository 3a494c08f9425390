package ctldsim.nodesim.script;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The shell's patterns, with {@code *}, {@code ?} and brackets. */
final class Glob {
  private Glob() {}

  static boolean matches(String pattern, String text) {
    return compile(pattern).matcher(text).matches();
  }

  /** What <code>${text#pattern}</code> gives, for the operators {@code # ## % %%}. */
  static String strip(String text, String operator, String pattern) {
    Pattern compiled = compile(pattern);
    boolean prefix = operator.startsWith("#");
    for (int step = 0; step <= text.length(); step++) {
      int length = operator.length() == 1 ? step : text.length() - step;
      int cut = prefix ? length : text.length() - length;
      if (compiled.matcher(prefix ? text.substring(0, cut) : text.substring(cut)).matches()) {
        return prefix ? text.substring(cut) : text.substring(0, cut);
      }
    }
    return text;
  }

  private static Pattern compile(String pattern) {
    StringBuilder expression = new StringBuilder();
    for (char next : pattern.replace("[!", "[^").toCharArray()) {
      switch (next) {
        case '*' -> expression.append(".*");
        case '?' -> expression.append('.');
        default -> expression.append("\\.+(){}|$".indexOf(next) >= 0 ? "\\" : "").append(next);
      }
    }
    return regularExpression(expression.toString(), Pattern.DOTALL);
  }

  static Pattern regularExpression(String expression, int flags) {
    try {
      return Pattern.compile(expression, flags);
    } catch (PatternSyntaxException malformed) {
      throw new Uninterpretable("the pattern " + expression);
    }
  }
}
