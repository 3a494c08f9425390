package ctldsim.nodesim.script;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** A word of a script, before it is expanded. */
record Word(ImmutableList<Part> parts) {
  /** A piece of a word. What is quoted is not split into fields. */
  sealed interface Part {
    boolean quoted();
  }

  record Literal(String text, boolean quoted) implements Part {}

  /** {@code $name}, or <code>${name:-operand}</code> with {@code :-} as its operator. */
  record Parameter(String name, String operator, Word operand, boolean quoted) implements Part {}

  record Substitution(ScriptCommand command, boolean quoted) implements Part {}

  record Calculation(Word expression, boolean quoted) implements Part {}

  static final Word EMPTY = new Word(ImmutableList.of());

  /** Its text if it is plain and unquoted, as a keyword must be, and otherwise "". */
  String plain() {
    return parts.size() == 1 && parts.get(0) instanceof Literal literal && !literal.quoted()
        ? literal.text()
        : "";
  }

  /** Whether it has the form {@code NAME=value}. */
  boolean isAssignment() {
    return !parts.isEmpty()
        && parts.get(0) instanceof Literal literal
        && !literal.quoted()
        && literal.text().indexOf('=') > 0
        && Scanner.isName(literal.text().substring(0, literal.text().indexOf('=')));
  }

  void collectSubstitutions(List<Substitution> found) {
    for (Part part : parts) {
      if (part instanceof Substitution substitution) {
        found.add(substitution);
      } else if (part instanceof Parameter parameter) {
        parameter.operand().collectSubstitutions(found);
      } else if (part instanceof Calculation calculation) {
        calculation.expression().collectSubstitutions(found);
      }
    }
  }
}
