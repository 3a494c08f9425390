package ctldsim.nodesim.script;

import com.google.common.primitives.Longs;
import java.util.List;

/** {@code test}, {@code [} and {@code [[}, with one comparison. */
final class TestBuiltin {
  private TestBuiltin() {}

  static boolean holds(Call call) {
    List<String> words = call.arguments();
    if (!call.name().equals("test")) {
      if (words.isEmpty() || !words.get(words.size() - 1).equals(call.name().replace('[', ']'))) {
        throw call.notUnderstood();
      }
      words = words.subList(0, words.size() - 1);
    }
    boolean negated = words.size() > 1 && words.get(0).equals("!");
    return negated != holds(call, words.subList(negated ? 1 : 0, words.size()));
  }

  private static boolean holds(Call call, List<String> words) {
    // bash keeps an empty unquoted variable as a word within [[, but our expansion has dropped it.
    if (call.name().equals("[[") && words.size() == 1 && words.get(0).startsWith("-")) {
      return unary(call, words.get(0), "");
    }
    return switch (words.size()) {
      case 0 -> false;
      case 1 -> !words.get(0).isEmpty();
      case 2 -> unary(call, words.get(0), words.get(1));
      case 3 -> binary(call, words.get(0), words.get(1), words.get(2));
      default -> throw call.notUnderstood();
    };
  }

  private static boolean unary(Call call, String operator, String operand) {
    return switch (operator) {
      case "-z" -> operand.isEmpty();
      case "-n" -> !operand.isEmpty();
      case "-e", "-f", "-r", "-w", "-x" ->
          call.setting().devices().errorOnOpening(call.path(operand)).isPresent()
              || call.read(operand).isPresent();
      case "-s" -> !call.read(operand).orElse("").isEmpty();
      case "-d" -> !operand.isEmpty() && call.setting().files().read(call.path(operand)).isEmpty();
      default -> throw call.notUnderstood();
    };
  }

  private static boolean binary(Call call, String left, String operator, String right) {
    if (operator.equals("=") || operator.equals("==") || operator.equals("!=")) {
      boolean same = call.name().equals("[[") ? Glob.matches(right, left) : left.equals(right);
      return same != operator.equals("!=");
    }
    Long first = Longs.tryParse(left);
    Long second = Longs.tryParse(right);
    if (first == null || second == null) {
      throw call.notUnderstood();
    }
    int order = first.compareTo(second);
    return switch (operator) {
      case "-eq" -> order == 0;
      case "-ne" -> order != 0;
      case "-lt" -> order < 0;
      case "-le" -> order <= 0;
      case "-gt" -> order > 0;
      case "-ge" -> order >= 0;
      default -> throw call.notUnderstood();
    };
  }
}
