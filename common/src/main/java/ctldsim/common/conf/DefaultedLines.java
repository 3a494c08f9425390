package ctldsim.common.conf;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers NodeName or PartitionName lines, each with what the DEFAULT lines before it set. */
final class DefaultedLines {
  /** A line's first setting, and its others by key. */
  record Line(Setting name, Map<String, Setting> settings) {
    Optional<Setting> get(String key) {
      return Optional.ofNullable(settings.get(key));
    }

    /** This line, with some settings in place of its own. */
    Line with(Map<String, Setting> changed) {
      Map<String, Setting> all = new LinkedHashMap<>(settings);
      all.putAll(changed);
      return new Line(name, all);
    }
  }

  private static final ImmutableMap<String, String> SYNONYMS =
      ImmutableMap.of("Procs", "CPUs", "Features", "Feature", "Shared", "OverSubscribe");

  private static final ImmutableSet<String> REFUSED_AS_DEFAULTS =
      ImmutableSet.of("NodeHostname", "NodeAddr", "BcastAddr");

  /** Slurm accepts these on {@code PartitionName=DEFAULT}, and hands them on to no partition. */
  private static final ImmutableSet<String> LOST_FROM_DEFAULT_PARTITION =
      ImmutableSet.of(
          "DisableRootJobs",
          "ExclusiveTopo",
          "ExclusiveUser",
          "PowerDownOnIdle",
          "SelectTypeParameters",
          "SuspendTime");

  private final Vocabulary keys;
  private final Reading reading;
  private final Map<String, Setting> defaults = new LinkedHashMap<>();
  private final List<Line> lines = new ArrayList<>();

  DefaultedLines(Vocabulary keys, Reading reading) {
    this.keys = keys;
    this.reading = reading;
  }

  /** Some settings by the usual name of their key, which must be one of this kind of line. */
  Map<String, Setting> byKey(List<Setting> settings) {
    Map<String, Setting> own = keys.index(settings, reading);
    own.values().forEach(this::listIfOutdated);
    SYNONYMS.forEach(
        (synonym, key) -> {
          Setting setting = own.remove(synonym);
          if (setting != null) {
            own.putIfAbsent(key, setting.withKey(key));
          }
        });
    return own;
  }

  void add(ConfLine line) {
    Map<String, Setting> own = byKey(line.rest());
    if (line.head().hasValue("DEFAULT")) {
      own.values().forEach(setting -> addDefault(line.head(), setting));
    } else {
      defaults.forEach(own::putIfAbsent);
      lines.add(new Line(line.head(), own));
    }
  }

  /** What the DEFAULT lines have set so far, which the caller may add to. */
  Map<String, Setting> defaults() {
    return defaults;
  }

  List<Line> lines() {
    return lines;
  }

  private void listIfOutdated(Setting setting) {
    if (keys.keyOf(setting).keyClass() == KeyClass.OUTDATED) {
      String modern =
          setting.hasKey("Priority")
              ? setting.withKey("PriorityTier") + " " + setting.withKey("PriorityJobFactor")
              : setting.withKey(requireNonNull(SYNONYMS.get(setting.key()))).toString();
      reading.outdated(setting, "write " + modern);
    }
  }

  private void addDefault(Setting head, Setting setting) {
    if (REFUSED_AS_DEFAULTS.contains(setting.key())) {
      throw setting.refusal(setting.key() + " not allowed with NodeName=DEFAULT", null);
    }
    if (head.hasKey("PartitionName") && LOST_FROM_DEFAULT_PARTITION.contains(setting.key())) {
      reading.misread(
          setting.location(),
          "Slurm ignores " + setting.key() + " on PartitionName=DEFAULT; set it on each partition");
    } else {
      defaults.put(setting.key(), setting);
    }
  }
}
