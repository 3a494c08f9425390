package ctldsim.controller.node;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.error.InputException;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that names a changeable feature, as the sets of features of which all of a job's
 * nodes must have the same one. Here {@code &} binds closer than {@code |}.
 */
public final class FeatureSets {
  public static final SlurmError INVALID = new SlurmError("Invalid feature specification");

  private static final CharMatcher OPERATORS = CharMatcher.anyOf("&,|()[]*");
  private static final int MOST_SETS = 1000;
  private static final int MOST_PARENTHESES = 100;

  private final String text;
  private int position;

  private FeatureSets(String text) {
    this.text = text;
  }

  /**
   * Empty unless {@code constraint} names a changeable feature. Brackets, counts and features that
   * exclude each other are refused.
   */
  public static ImmutableList<ImmutableList<String>> of(
      @Nullable String constraint, HelpersConf helpers) {
    if (constraint == null
        || helpers.features().isEmpty()
        || Splitter.on(OPERATORS).splitToStream(constraint).noneMatch(helpers::isChangeable)) {
      return ImmutableList.of();
    }
    if (CharMatcher.is('(').countIn(constraint) > MOST_PARENTHESES) {
      throw tooLarge();
    }
    FeatureSets parser = new FeatureSets(constraint);
    List<ImmutableList<String>> sets = parser.alternatives();
    if (parser.position < constraint.length()
        || sets.stream().anyMatch(helpers::excludeEachOther)) {
      throw new SlurmRefusal(INVALID);
    }
    return ImmutableList.copyOf(sets);
  }

  private static InputException tooLarge() {
    return new InputException(
        "a constraint with a changeable feature may have at most "
            + MOST_SETS
            + " alternatives and "
            + MOST_PARENTHESES
            + " parentheses");
  }

  private List<ImmutableList<String>> alternatives() {
    List<ImmutableList<String>> sets = new ArrayList<>();
    do {
      sets.addAll(conjunction());
    } while (accept('|'));
    return sets;
  }

  private List<ImmutableList<String>> conjunction() {
    List<ImmutableList<String>> sets = operand();
    while (accept('&') || accept(',')) {
      List<ImmutableList<String>> right = operand();
      if ((long) sets.size() * right.size() > MOST_SETS) {
        throw tooLarge();
      }
      sets =
          Lists.cartesianProduct(List.of(sets, right)).stream()
              .map(pair -> ImmutableSet.copyOf(Iterables.concat(pair)).asList())
              .toList();
    }
    return sets;
  }

  private List<ImmutableList<String>> operand() {
    if (accept('(')) {
      List<ImmutableList<String>> inside = alternatives();
      if (!accept(')')) {
        throw new SlurmRefusal(INVALID);
      }
      return inside;
    }
    int operator = OPERATORS.indexIn(text, position);
    String word = text.substring(position, operator < 0 ? text.length() : operator);
    position += word.length();
    return List.of(ImmutableList.of(word));
  }

  private boolean accept(char expected) {
    boolean found = position < text.length() && text.charAt(position) == expected;
    position += found ? 1 : 0;
    return found;
  }
}
