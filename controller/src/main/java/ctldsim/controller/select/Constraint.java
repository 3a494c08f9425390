package ctldsim.controller.select;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import ctldsim.common.error.NotModelledException;
import ctldsim.controller.core.Refusal;
import ctldsim.controller.core.SlurmError;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;

/** A {@code --constraint} expression. {@code &} and {@code |} are read from left to right. */
final class Constraint {
  static final SlurmError INVALID = new SlurmError("Invalid feature specification");

  private static final CharMatcher OPERATORS = CharMatcher.anyOf("&,|()[]");

  private final String text;
  private final NodeTable nodes;
  private int position;

  private Constraint(String text, NodeTable nodes) {
    this.text = text;
    this.nodes = nodes;
  }

  /**
   * The sets of nodes that satisfy {@code text}. All of a job's nodes come from one of them, and
   * only {@code [a|b]} gives more than one.
   */
  static List<BitSet> alternatives(String text, NodeTable nodes) {
    if (text.contains("*")) {
      throw new NotModelledException("a count of nodes in --constraint=" + text);
    }
    Constraint parser = new Constraint(text, nodes);
    List<BitSet> alternatives = parser.expression(/* matching= */ false);
    if (parser.position < text.length()) {
      throw new Refusal(INVALID);
    }
    return alternatives;
  }

  private List<BitSet> expression(boolean matching) {
    List<BitSet> result = operand();
    while (true) {
      if (accept('&') || accept(',')) {
        result = combine(result, operand(), BitSet::and);
      } else if (!accept('|')) {
        return result;
      } else if (matching) {
        result.addAll(operand());
      } else {
        result = combine(result, operand(), BitSet::or);
      }
    }
  }

  private List<BitSet> operand() {
    if (accept('(')) {
      return closedBy(')', expression(/* matching= */ false));
    }
    if (accept('[')) {
      return closedBy(']', expression(/* matching= */ true));
    }
    int operator = OPERATORS.indexIn(text, position);
    String feature = text.substring(position, operator < 0 ? text.length() : operator);
    position += feature.length();
    return Lists.newArrayList(nodesWith(feature));
  }

  private BitSet nodesWith(String feature) {
    BitSet active = new BitSet();
    boolean exists = false;
    for (Node node : nodes.all()) {
      exists |= node.conf().features().contains(feature);
      active.set(node.index(), node.activeFeatures().contains(feature));
    }
    if (!exists) {
      throw new Refusal(INVALID);
    }
    return active;
  }

  private List<BitSet> closedBy(char bracket, List<BitSet> inside) {
    if (!accept(bracket)) {
      throw new Refusal(INVALID);
    }
    return inside;
  }

  private boolean accept(char expected) {
    boolean found = position < text.length() && text.charAt(position) == expected;
    position += found ? 1 : 0;
    return found;
  }

  private static List<BitSet> combine(
      List<BitSet> left, List<BitSet> right, BiConsumer<BitSet, BitSet> operator) {
    List<BitSet> combined = new ArrayList<>();
    for (BitSet first : left) {
      for (BitSet second : right) {
        BitSet result = (BitSet) first.clone();
        operator.accept(result, second);
        combined.add(result);
      }
    }
    return combined;
  }
}
