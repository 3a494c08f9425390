package ctldsim.controller.select;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import ctldsim.controller.node.FeatureSets;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A {@code --constraint} expression. {@code &} and {@code |} are read from left to right. */
public final class Constraint {
  public static final SlurmError INVALID = FeatureSets.INVALID;

  private static final CharMatcher OPERATORS = CharMatcher.anyOf("&,|()[]*");

  private final String text;
  private final NodeTable nodes;
  private final List<Quota> quotas = new ArrayList<>();
  private final List<BitSet> alternatives;
  private final boolean mustExist;
  private int position;

  /** {@code feature*count}: so many of the job's nodes must be among these. */
  public record Quota(BitSet nodes, int count) {}

  private Constraint(String text, NodeTable nodes, boolean mustExist) {
    this.mustExist = mustExist;
    this.text = text;
    this.nodes = nodes;
    List<ImmutableList<String>> changeable = FeatureSets.of(text, nodes.helpers());
    if (!changeable.isEmpty()) {
      this.alternatives = withAndWithoutReboot(changeable);
      return;
    }
    this.alternatives =
        text.isEmpty() ? List.of(nodes.members()) : expression(/* matching= */ false);
    if (position < text.length() || (quotas.size() > 1 && !text.contains("["))) {
      throw new SlurmRefusal(INVALID);
    }
  }

  /** Without {@code text}, every node satisfies it. */
  static Constraint parse(@Nullable String text, NodeTable nodes) {
    return new Constraint(Strings.nullToEmpty(text), nodes, /* mustExist= */ true);
  }

  /** The Features of a reservation, which may name one that no node has. */
  public static Constraint ofAnyFeatures(String text, NodeTable nodes) {
    return new Constraint(text, nodes, /* mustExist= */ false);
  }

  /**
   * The sets of nodes that satisfy it. All of a job's nodes come from one of them, and only {@code
   * [a|b]} gives more than one.
   */
  public List<BitSet> alternatives() {
    return alternatives;
  }

  /** Whether a job on {@code chosen} has what {@code text} asks for. */
  public static boolean isMetBy(List<String> chosen, String text, NodeTable nodes) {
    List<Node> known = chosen.stream().flatMap(name -> nodes.find(name).stream()).toList();
    try {
      return parse(text, nodes).alternatives.stream()
          .anyMatch(set -> known.stream().allMatch(node -> set.get(node.index())));
    } catch (SlurmRefusal featureIsGone) {
      return false;
    }
  }

  public ImmutableList<Quota> quotas() {
    return ImmutableList.copyOf(quotas);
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

  /** An operand with a count leaves the job's other nodes free. */
  private List<BitSet> operand() {
    List<BitSet> sets = uncounted();
    if (!accept('*')) {
      return sets;
    }
    Integer count = Ints.tryParse(word());
    if (count == null || count < 1 || sets.size() > 1) {
      throw new SlurmRefusal(INVALID);
    }
    quotas.add(new Quota(sets.get(0), count));
    return Lists.newArrayList(nodes.members());
  }

  private List<BitSet> uncounted() {
    if (accept('(')) {
      return closedBy(')', expression(/* matching= */ false));
    }
    if (accept('[')) {
      return closedBy(']', expression(/* matching= */ true));
    }
    return Lists.newArrayList(nodesWith(word()));
  }

  private String word() {
    int operator = OPERATORS.indexIn(text, position);
    String word = text.substring(position, operator < 0 ? text.length() : operator);
    position += word.length();
    return word;
  }

  private BitSet nodesWith(String feature) {
    BitSet active = new BitSet();
    boolean exists = false;
    for (Node node : nodes.all()) {
      exists |= node.conf().features().contains(feature);
      active.set(node.index(), node.activeFeatures().contains(feature));
    }
    if (mustExist && !exists) {
      throw new SlurmRefusal(INVALID);
    }
    return active;
  }

  /** For each set the nodes that have it active, and after all those the ones that could. */
  private List<BitSet> withAndWithoutReboot(List<ImmutableList<String>> sets) {
    List<BitSet> active = new ArrayList<>();
    List<BitSet> possible = new ArrayList<>();
    for (List<String> set : sets) {
      BitSet ready = nodes.members();
      set.forEach(feature -> ready.and(nodesWith(feature)));
      active.add(ready);
      BitSet able = new BitSet();
      nodes.all().forEach(node -> able.set(node.index(), node.canHave(set, nodes.helpers())));
      possible.add(able);
    }
    active.addAll(possible);
    return active;
  }

  private List<BitSet> closedBy(char bracket, List<BitSet> inside) {
    if (!accept(bracket)) {
      throw new SlurmRefusal(INVALID);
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
