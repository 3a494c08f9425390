package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.error.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the global keys of slurm.conf, and answers for them with Slurm's defaults. */
final class GlobalSettings {
  private static final ImmutableList<String> LINE_HEADS =
      ImmutableList.of("NodeName", "PartitionName", "NodeSet", "DownNodes");

  private static final int MAX_LIST_LENGTH = 16_384;

  private final Map<ConfKey, Setting> settings = new EnumMap<>(ConfKey.class);
  private final Map<ConfKey, Setting> typed = new EnumMap<>(ConfKey.class);
  private final List<Setting> outdated = new ArrayList<>();
  private final Set<ConfKey> mentioned = EnumSet.noneOf(ConfKey.class);

  void add(Setting written, Reading reading) {
    Optional<String> oldKey = OutdatedKeys.find(written);
    if (oldKey.isPresent()) {
      outdated.add(written.withKey(oldKey.get()));
      return;
    }
    ConfKey key = keyOf(written);
    if (settings.containsKey(key) && key.type() != ValueType.REPEATED) {
      reading.error(written.location(), Vocabulary.repeated(key.spelling()));
    }
    put(key, written);
  }

  /** Sets a key as if no line had. */
  void override(Setting written, Reading reading) {
    ConfKey.named(written.key()).ifPresent(settings::remove);
    add(written, reading);
  }

  /** Adds to the list that is the key's value. */
  void append(ConfKey key, Setting addition) {
    if (get(key).value().length() > MAX_LIST_LENGTH) {
      throw addition.refusal(
          key.spelling() + " is longer than " + MAX_LIST_LENGTH + " characters", null);
    }
    settings.merge(
        key,
        addition.withKey(key.spelling()),
        (earlier, later) -> earlier.withValue(earlier.value() + "," + later.value()));
  }

  private void put(ConfKey key, Setting written) {
    mentioned.add(key);
    Setting setting = written.withKey(key.spelling());
    if (!key.type().isText()) {
      // Refuses a bad number even if a later line replaces it.
      key.type().parse(setting);
    }
    if (key.type() == ValueType.REPEATED) {
      append(key, setting);
    } else {
      settings.put(key, setting);
    }
  }

  private static ConfKey keyOf(Setting setting) {
    return ConfKey.named(setting.key())
        .orElseThrow(
            () ->
                setting.refusal(
                    "_parse_next_key: " + Reading.unrecognized(setting), hintFor(setting.key())));
  }

  private static @Nullable String hintFor(String key) {
    if (LINE_HEADS.stream().anyMatch(head -> Ascii.equalsIgnoreCase(head, key))) {
      return key + " is no global key; it begins a line of its own in slurm.conf";
    }
    if (LineKeys.NODE.find(key).isPresent() || LineKeys.PARTITION.find(key).isPresent()) {
      return key + " belongs on a NodeName or PartitionName line; a line that goes on ends with \\";
    }
    if (LineKeys.CGROUP.find(key).isPresent()) {
      return key + " belongs in cgroup.conf";
    }
    if (LineKeys.GRES.find(key).isPresent()) {
      return key + " belongs in gres.conf";
    }
    List<String> known = Lists.newArrayList(LINE_HEADS);
    Arrays.stream(ConfKey.values()).map(ConfKey::spelling).forEach(known::add);
    return Spelling.didYouMean(key, known);
  }

  /** Checks the values that won, once every line is read, and warns of what is not modelled. */
  void finish(Reading reading) {
    addModernised(reading);
    typed.putAll(settings);
    List.copyOf(settings.keySet()).forEach(key -> OutdatedWords.modernise(key, this, reading));
    removeUnset();
    settings.replaceAll((key, setting) -> PluginReview.review(key, setting, reading));
    removeUnset();
    settings.replaceAll(
        (key, setting) -> setting.withValue(KeywordValues.normalise(key, setting, reading)));
    settings.forEach(
        (key, setting) -> {
          if (key.keyClass() == KeyClass.NOT_MODELLED && !isDefault(key)) {
            reading.notModelled(setting.location(), setting.toString());
          }
          WordReview.review(key, setting, reading);
          ValueRules.enforce(key, setting, reading);
        });
    GlobalRules.enforce(this, reading);
    KeyConflicts.enforce(this, reading);
  }

  /** An outdated key gives way to its successor, wherever that is written. */
  private void addModernised(Reading reading) {
    Set<ConfKey> written = Sets.newEnumSet(settings.keySet(), ConfKey.class);
    for (Setting setting : OutdatedKeys.modernise(outdated, this, reading)) {
      ConfKey key = keyOf(setting);
      if (!written.contains(key)) {
        put(key, setting);
      }
    }
  }

  private void removeUnset() {
    settings.entrySet().removeIf(entry -> meansUnset(entry.getKey(), entry.getValue()));
  }

  private static boolean meansUnset(ConfKey key, Setting setting) {
    return setting.value().isEmpty()
        || (key.type() == ValueType.PLUGIN
            && (setting.hasValue("none") || setting.value().endsWith("/none")));
  }

  private boolean isDefault(ConfKey key) {
    return key.type().isText()
        ? get(key).hasValue(key.fallback())
        : number(key) == key.type().parse(get(key).withValue(key.fallback()));
  }

  /** Whether a line has the key, if only to say none. */
  boolean isMentioned(ConfKey key) {
    return mentioned.contains(key);
  }

  Optional<Setting> written(ConfKey key) {
    return Optional.ofNullable(settings.get(key));
  }

  /** The setting without the words that Slurm adds because others imply them. */
  Setting typed(ConfKey key) {
    return typed.getOrDefault(key, get(key));
  }

  /** The written setting, or else the default. */
  Setting get(ConfKey key) {
    Setting setting = settings.get(key);
    return setting != null
        ? setting
        : new Setting(key.spelling(), key.fallback(), SourceLocation.of(SiteConfig.SLURM_CONF));
  }

  long number(ConfKey key) {
    return key.type().parse(get(key));
  }

  void reset(ConfKey key, long value) {
    settings.put(key, get(key).withValue(Long.toString(value)));
  }

  void remove(ConfKey key) {
    settings.remove(key);
  }
}
