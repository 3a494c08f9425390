package ctldsim.nodesim.script;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.primitives.Longs;

/** What {@code $((...))} computes: whole numbers and variables with {@code + - * / %}. */
final class Arithmetic {
  private final Scanner scanner;
  private final Variables variables;

  private Arithmetic(String expression, Variables variables) {
    this.scanner = new Scanner(CharMatcher.whitespace().removeFrom(expression));
    this.variables = variables;
  }

  static long evaluate(String expression, Variables variables) {
    Arithmetic arithmetic = new Arithmetic(expression, variables);
    if (arithmetic.scanner.atEnd()) {
      return 0;
    }
    long value = arithmetic.sum();
    if (!arithmetic.scanner.atEnd() || expression.contains("++") || expression.contains("--")) {
      throw arithmetic.scanner.notUnderstood();
    }
    return value;
  }

  private long sum() {
    long value = product();
    while (scanner.at("+") || scanner.at("-")) {
      // A minus sign is read as part of the factor that follows.
      value += product();
    }
    return value;
  }

  private long product() {
    long value = factor();
    while (true) {
      if (scanner.take("*")) {
        value *= factor();
      } else if (scanner.take("/")) {
        value /= divisor();
      } else if (scanner.take("%")) {
        value %= divisor();
      } else {
        return value;
      }
    }
  }

  private long divisor() {
    long value = factor();
    if (value == 0) {
      throw new Uninterpretable("a division by zero");
    }
    return value;
  }

  private long factor() {
    if (scanner.take("-")) {
      return -scanner.nested(this::factor);
    } else if (scanner.take("+")) {
      return scanner.nested(this::factor);
    } else if (scanner.take("(")) {
      long value = scanner.nested(this::sum);
      scanner.expect(")");
      return value;
    }
    String token = scanner.takeWhile(Scanner.NAME);
    String digits = Scanner.isName(token) ? "0" + Strings.nullToEmpty(variables.get(token)) : token;
    Long value = Longs.tryParse(digits.startsWith("0-") ? digits.substring(1) : digits);
    if (value == null) {
      throw scanner.notUnderstood();
    }
    return value;
  }
}
