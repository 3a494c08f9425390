package ctldsim.runner.sweep;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.Options;
import ctldsim.common.conf.SlurmConf;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Varies one word of a list, named like {@code SchedulerParameters.bf_interval}. */
final class ListWords {
  private ListWords() {}

  /** The settings, with each word put into the whole value of its key. */
  static ImmutableMap<String, String> resolve(Map<String, String> settings, SlurmConf conf) {
    Map<String, String> resolved =
        new LinkedHashMap<>(Maps.filterKeys(settings, key -> listOf(key).isEmpty()));
    settings.forEach(
        (key, value) ->
            listOf(key)
                .ifPresent(
                    list -> {
                      String old =
                          resolved.getOrDefault(list.spelling(), conf.text(list).orElse(""));
                      resolved.put(
                          list.spelling(), with(old, key.substring(key.indexOf('.') + 1), value));
                    }));
    return ImmutableMap.copyOf(resolved);
  }

  private static Optional<ConfKey> listOf(String key) {
    int dot = key.indexOf('.');
    return dot < 0 ? Optional.empty() : ConfKey.named(key.substring(0, dot));
  }

  /** The value yes puts the word there alone, and no leaves it out. */
  private static String with(String list, String word, String value) {
    List<String> words = new ArrayList<>();
    for (String old : Splitter.on(',').trimResults().omitEmptyStrings().split(list)) {
      if (!Options.parse(old).has(word)) {
        words.add(old);
      }
    }
    if (!Ascii.equalsIgnoreCase(value, "no")) {
      words.add(Ascii.equalsIgnoreCase(value, "yes") ? word : word + "=" + value);
    }
    return String.join(",", words);
  }
}
