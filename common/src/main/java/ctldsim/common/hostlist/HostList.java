package ctldsim.common.hostlist;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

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
    if (names.size() == 1) {
      return names.get(0);
    }
    List<HostName> hosts = new ArrayList<>(names.size());
    for (String name : names) {
      hosts.add(HostName.of(name));
    }
    return fold(hosts);
  }

  /** Sorts by prefix and number, then folds. Duplicates stay. */
  public static String compressSorted(Collection<String> names) {
    return fold(names.stream().map(HostName::of).sorted(HostName.ORDER).toList());
  }

  private static String fold(List<HostName> hosts) {
    StringBuilder list = new StringBuilder();
    for (int start = 0, end = 1; start < hosts.size(); start = end++) {
      HostName first = hosts.get(start);
      while (end < hosts.size() && first.sharesBracketWith(hosts.get(end))) {
        end++;
      }
      list.append(start == 0 ? "" : ",");
      if (end == start + 1) {
        list.append(first.name());
      } else {
        addBracket(hosts.subList(start, end), list.append(first.prefix()));
      }
    }
    return list.toString();
  }

  private static void addBracket(List<HostName> hosts, StringBuilder list) {
    for (int start = 0, end = 1; start < hosts.size(); start = end++) {
      HostName low = hosts.get(start);
      while (end < hosts.size() && low.isFollowedBy(hosts.get(end), end - start)) {
        end++;
      }
      low.appendDigits(list.append(start == 0 ? '[' : ','));
      if (end > start + 1) {
        hosts.get(end - 1).appendDigits(list.append('-'));
      }
    }
    list.append(']');
  }
}
