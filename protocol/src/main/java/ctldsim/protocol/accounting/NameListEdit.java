package ctldsim.protocol.accounting;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A new list of names, or names to add to a list and take from it: {@code +name}, {@code -name}.
 */
public record NameListEdit(ImmutableList<String> items) {
  private static final CharMatcher SIGNS = CharMatcher.anyOf("+-");

  public static NameListEdit of(String... items) {
    return new NameListEdit(ImmutableList.copyOf(items));
  }

  public static NameListEdit adding(Collection<String> names) {
    return new NameListEdit(names.stream().map(name -> "+" + name).collect(toImmutableList()));
  }

  public static NameListEdit removing(Collection<String> names) {
    return new NameListEdit(names.stream().map(name -> "-" + name).collect(toImmutableList()));
  }

  public static boolean hasSign(String item) {
    return SIGNS.indexIn(item) == 0;
  }

  /** Whether it changes the old list, rather than replaces it. */
  public boolean isRelative() {
    return !items.isEmpty() && items.stream().allMatch(NameListEdit::hasSign);
  }

  /** The items without their signs. */
  public List<String> names() {
    return Lists.transform(items, SIGNS::trimLeadingFrom);
  }

  /** The list after the change, in alphabetical order. */
  public ImmutableSet<String> applyTo(Set<String> old) {
    Set<String> next = new TreeSet<>(isRelative() ? old : ImmutableSet.of());
    for (String item : items) {
      if (item.startsWith("-")) {
        next.remove(item.substring(1));
      } else {
        next.add(SIGNS.trimLeadingFrom(item));
      }
    }
    return ImmutableSet.copyOf(next);
  }
}
