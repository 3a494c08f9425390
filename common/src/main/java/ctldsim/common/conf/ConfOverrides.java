package ctldsim.common.conf;

import com.google.common.base.Splitter;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.error.Spelling;
import ctldsim.common.hostlist.HostList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Changes what slurm.conf says, as {@code --set} asks, once all of its lines are read. */
final class ConfOverrides {
  private static final String ALL = "ALL";

  private final GlobalSettings globals;
  private final DefaultedLines nodeLines;
  private final DefaultedLines partitionLines;
  private final Reading reading;

  ConfOverrides(
      GlobalSettings globals,
      DefaultedLines nodeLines,
      DefaultedLines partitionLines,
      Reading reading) {
    this.globals = globals;
    this.nodeLines = nodeLines;
    this.partitionLines = partitionLines;
    this.reading = reading;
  }

  static Setting setting(String key, String value) {
    return new Setting(key, value, SourceLocation.of("--set " + key + "=" + value));
  }

  /** Whole keys come first, so that a word can go into a list that is overridden too. */
  void apply(Map<String, String> overrides) {
    List<Setting> paths = new ArrayList<>();
    overrides.forEach(
        (key, value) -> {
          if (key.contains(".")) {
            paths.add(setting(key, value));
          } else {
            globals.override(setting(key, value), reading);
          }
        });
    paths.forEach(this::applyPath);
    for (NodeCount count : NodeCount.among(overrides)) {
      requireDeclared(reading.counted(count.named()), count.override());
    }
  }

  private void applyPath(Setting path) {
    int first = path.key().indexOf('.');
    int last = path.key().lastIndexOf('.');
    Setting head = path.withKey(path.key().substring(0, first));
    Setting leaf = path.withKey(path.key().substring(last + 1));
    if (first < last && head.hasKey("PartitionName")) {
      changePartitions(path.key().substring(first + 1, last), leaf);
    } else if (first < last && head.hasKey("NodeName")) {
      changeNodes(path.withValue(path.key().substring(first + 1, last)), leaf);
    } else {
      ConfKey list =
          ConfKey.named(head.key())
              .orElseThrow(
                  () ->
                      path.refusal(
                          path.key() + " names nothing that can be overridden",
                          "write it like SchedulerParameters.bf_window, PartitionName.gpu.MaxTime, NodeName.n[1-4].Weight, qos.normal.MaxJobsPerUser or nodes.boot"));
      globals.override(head.withValue(withWord(globals.get(list).value(), leaf)), reading);
    }
  }

  /** The value yes puts the word there alone, and no leaves it out. */
  private static String withWord(String list, Setting word) {
    List<String> words = new ArrayList<>();
    for (String old : Splitter.on(',').trimResults().omitEmptyStrings().split(list)) {
      if (!Options.parse(old).has(word.key())) {
        words.add(old);
      }
    }
    if (!word.hasValue("no")) {
      words.add(word.hasValue("yes") ? word.key() : word.toString());
    }
    return String.join(",", words);
  }

  private void changePartitions(String name, Setting change) {
    List<DefaultedLines.Line> lines = partitionLines.lines();
    if (!name.equals(ALL)) {
      requireAmong(
          lines.stream().map(line -> line.name().value()).toList(), name, "partition", change);
    }
    Map<String, Setting> changed = partitionLines.byKey(List.of(change));
    lines.replaceAll(
        line -> name.equals(ALL) || name.equals(line.name().value()) ? line.with(changed) : line);
  }

  /** A line of which only some nodes are named is split in two. */
  private void changeNodes(Setting hosts, Setting change) {
    if (change.hasKey("Count")) {
      return; // NodeCount has changed each line as it was read.
    }
    Set<String> named = new LinkedHashSet<>(reading.counted(hosts.hosts()));
    Predicate<String> chosen = hosts.hasValue(ALL) ? node -> true : named::contains;
    Map<String, Setting> changed = nodeLines.byKey(List.of(change));
    List<DefaultedLines.Line> lines = new ArrayList<>();
    for (DefaultedLines.Line line : nodeLines.lines()) {
      List<String> nodes = line.name().hosts();
      List<String> others = nodes.stream().filter(chosen.negate()).toList();
      if (others.isEmpty() || others.size() == nodes.size()) {
        lines.add(others.isEmpty() ? line.with(changed) : line);
      } else {
        lines.add(partOf(line, others));
        lines.add(partOf(line, nodes.stream().filter(chosen).toList()).with(changed));
      }
    }
    if (!hosts.hasValue(ALL)) {
      requireDeclared(named, change);
    }
    nodeLines.lines().clear();
    nodeLines.lines().addAll(lines);
  }

  private static DefaultedLines.Line partOf(DefaultedLines.Line line, List<String> nodes) {
    Map<String, Setting> settings = new LinkedHashMap<>(line.settings());
    settings.remove("NodeAddr");
    settings.remove("NodeHostname");
    return new DefaultedLines.Line(line.name().withValue(HostList.compress(nodes)), settings);
  }

  private void requireDeclared(Collection<String> nodes, Setting change) {
    Set<String> declared = new LinkedHashSet<>();
    nodeLines.lines().forEach(line -> declared.addAll(line.name().hosts()));
    nodes.forEach(node -> requireAmong(declared, node, "node", change));
  }

  private static void requireAmong(
      Collection<String> known, String name, String kind, Setting change) {
    if (!known.contains(name)) {
      throw change.refusal(
          "slurm.conf has no " + kind + " " + name, Spelling.didYouMean(name, known));
    }
  }
}
