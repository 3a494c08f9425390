package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import ctldsim.common.hostlist.HostList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An override such as {@code NodeName.gpu[1-4].Count=6}. Every list of nodes loses those that go,
 * and new ones appear wherever the last of the old ones is listed.
 */
public final class NodeCount {
  private static final Pattern KEY = Pattern.compile("(?i)NodeName\\.(.+)\\.Count");
  private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d{1,9})(\\D*)");
  private static final ImmutableSet<String> LISTS_OF_NODES =
      ImmutableSet.of("nodename", "nodes", "downnodes", "suspendexcnodes");

  private final Setting override;
  private final ImmutableList<String> named;
  private final ImmutableSet<String> removed;
  private final ImmutableSet<String> added;

  private NodeCount(Setting override, String hosts) {
    Integer count = Ints.tryParse(override.value().strip());
    this.override = override;
    this.named = override.withValue(hosts).hosts();
    if (count == null || count < 0 || count > NodeLines.MAX_NODES || named.isEmpty()) {
      throw override.refusal(
          "Count needs some nodes, and a number from 0 to " + NodeLines.MAX_NODES,
          "write it like NodeName.gpu[1-4].Count=8");
    }
    this.removed = ImmutableSet.copyOf(named.subList(Math.min(count, named.size()), named.size()));
    this.added = count > named.size() ? following(count - named.size()) : ImmutableSet.of();
  }

  public static boolean isKey(String key) {
    return KEY.matcher(key).matches();
  }

  /** The counts among some overrides. */
  public static ImmutableList<NodeCount> among(Map<String, String> overrides) {
    ImmutableList.Builder<NodeCount> counts = ImmutableList.builder();
    overrides.forEach(
        (key, value) -> {
          Matcher parts = KEY.matcher(key);
          if (parts.matches()) {
            counts.add(new NodeCount(ConfOverrides.setting(key, value), parts.group(1)));
          }
        });
    return counts.build();
  }

  private ImmutableSet<String> following(int count) {
    String last = Iterables.getLast(named);
    Matcher parts = NUMBERED.matcher(last);
    if (!parts.matches()) {
      throw override.refusal(
          "more nodes cannot be named after " + last + ", which has no number", null);
    }
    ImmutableSet.Builder<String> names = ImmutableSet.builder();
    for (int step = 1; step <= count; step++) {
      String number = Long.toString(Long.parseLong(parts.group(2)) + step);
      names.add(
          parts.group(1) + Strings.padStart(number, parts.group(2).length(), '0') + parts.group(3));
    }
    return names.build();
  }

  /** What a list of nodes becomes. */
  public ImmutableList<String> applyTo(List<String> nodes) {
    ImmutableSet.Builder<String> changed = ImmutableSet.builder();
    for (String node : nodes) {
      if (!removed.contains(node)) {
        changed.add(node);
      }
      if (node.equals(Iterables.getLast(named))) {
        changed.addAll(added);
      }
    }
    return changed.build().asList();
  }

  /** Refuses a line of slurm.conf that declares one of the new nodes already. */
  void checkNamesAreFree(ConfLine line) {
    if (line.head().hasKey("NodeName") && !added.isEmpty()) {
      Set<String> taken = Sets.intersection(added, ImmutableSet.copyOf(line.head().hosts()));
      if (!taken.isEmpty()) {
        throw override.refusal(
            "slurm.conf has " + HostList.compressSorted(taken) + " already",
            "new nodes are numbered on from the last that is named, so name all of their kind");
      }
    }
  }

  /** What a line becomes, unless it is about removed nodes alone. */
  Optional<ConfLine> applyTo(ConfLine line) {
    Setting head = applyTo(line.head());
    if (head.value().isEmpty() && !line.head().value().isEmpty()) {
      return Optional.empty();
    }
    ImmutableList.Builder<Setting> rest = ImmutableList.builder();
    for (Setting setting : line.rest()) {
      // A list of addresses must be as long as that of the names, and decides nothing here.
      if (head.equals(line.head())
          || !(setting.hasKey("NodeAddr") || setting.hasKey("NodeHostname"))) {
        rest.add(applyTo(setting));
      }
    }
    return Optional.of(new ConfLine(head, rest.build()));
  }

  private Setting applyTo(Setting setting) {
    if (!LISTS_OF_NODES.contains(Ascii.toLowerCase(setting.key()))
        || setting.value().contains(":")) {
      return setting;
    }
    List<String> nodes = setting.hosts();
    return Collections.disjoint(removed, nodes) && !nodes.contains(Iterables.getLast(named))
        ? setting
        : setting.withValue(HostList.compress(applyTo(nodes)));
  }

  /** The nodes as the override names them. */
  ImmutableList<String> named() {
    return named;
  }

  Setting override() {
    return override;
  }
}
