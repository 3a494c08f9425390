package ctldsim.common.hostlist;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Expands and folds host lists such as {@code gpu[01-04],login}. */
public final class HostList {
  /** The most hosts that one list may name. */
  public static final int MAX_HOSTS = 262_144;

  /** Slurm's node order: by name, with numbers as numbers. */
  public static final Comparator<String> ORDER = NaturalOrder::compare;

  private HostList() {}

  /**
   * The names in the order written, with duplicates.
   *
   * @throws InputException if the list is malformed or too long
   */
  public static ImmutableList<String> expand(String list) {
    return HostListParser.expand(list);
  }

  /** Folds neighbours that differ only in their trailing number, and keeps the order. */
  public static String compress(List<String> names) {
    return names.size() == 1
        ? names.get(0)
        : fold(ImmutableList.copyOf(Lists.transform(names, HostName::of)));
  }

  /** Sorts by prefix and number, then folds. Duplicates stay. */
  public static String compressSorted(Collection<String> names) {
    return fold(names.stream().map(HostName::of).sorted(HostName.ORDER).toList());
  }

  private static String fold(List<HostName> hosts) {
    StringJoiner list = new StringJoiner(",");
    int start = 0;
    while (start < hosts.size()) {
      HostName first = hosts.get(start);
      int end = start + 1;
      while (end < hosts.size() && first.sharesBracketWith(hosts.get(end))) {
        end++;
      }
      list.add(
          first.prefix()
              + (end == start + 1 ? first.digits() : bracket(hosts.subList(start, end))));
      start = end;
    }
    return list.toString();
  }

  private static String bracket(List<HostName> hosts) {
    StringJoiner ranges = new StringJoiner(",", "[", "]");
    int start = 0;
    while (start < hosts.size()) {
      HostName low = hosts.get(start);
      int end = start + 1;
      while (end < hosts.size() && low.isFollowedBy(hosts.get(end), end - start)) {
        end++;
      }
      ranges.add(
          end == start + 1 ? low.digits() : low.digits() + "-" + hosts.get(end - 1).digits());
      start = end;
    }
    return ranges.toString();
  }
}
