package ctldsim.common.conf;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Spells PrologFlags and HealthCheckNodeState as Slurm prints them, with what they imply. */
final class NodeScriptWords {
  private NodeScriptWords() {}

  /** An unknown word stays, for {@link WordReview} to refuse. */
  static String prologFlags(Setting setting, Reading reading) {
    Set<ConfWord> flags = known(ConfKey.PROLOG_FLAGS, setting);
    if (flags.contains(ConfWord.PROLOG_RUN_IN_JOB) || flags.contains(ConfWord.PROLOG_X11)) {
      flags.add(ConfWord.PROLOG_CONTAIN);
    }
    if (flags.stream().anyMatch(flag -> flag != ConfWord.PROLOG_SERIAL)) {
      flags.add(ConfWord.PROLOG_ALLOC);
    }
    if (flags.containsAll(List.of(ConfWord.PROLOG_RUN_IN_JOB, ConfWord.PROLOG_SERIAL))) {
      reading.error(setting.location(), "PrologFlag Serial is incompatible with RunInJob");
    }
    return Stream.concat(flags.stream().map(ConfWord::spelling), unknown(setting, flags))
        .collect(joining(","));
  }

  static String healthCheckStates(Setting setting, Reading reading) {
    Set<ConfWord> states = known(ConfKey.HEALTH_CHECK_NODE_STATE, setting);
    unknown(setting, states)
        .forEach(
            word ->
                reading.error(
                    setting.location(), "Invalid HealthCheckNodeState value " + word + " ignored"));
    for (ConfWord only : List.of(ConfWord.CHECK_START_ONLY, ConfWord.CHECK_REBOOT_ONLY)) {
      if (states.contains(only) && states.size() > 1) {
        reading.refuse(
            setting,
            setting.withValue(only.spelling()) + " cannot be combined with other options.",
            Cures.write(setting.withValue(only.spelling())));
        return only.spelling();
      }
    }
    if (states.contains(ConfWord.CHECK_ANY)
        || states.stream().allMatch(ConfWord.CHECK_CYCLE::equals)) {
      states.retainAll(List.of(ConfWord.CHECK_CYCLE));
      states.add(ConfWord.CHECK_ANY);
    }
    return states.stream().map(ConfWord::spelling).collect(joining(","));
  }

  private static Set<ConfWord> known(ConfKey key, Setting setting) {
    Options written = Options.parse(setting.value());
    Set<ConfWord> words = EnumSet.allOf(ConfWord.class);
    words.removeIf(word -> word.key() != key || !written.has(word.spelling()));
    return words;
  }

  private static Stream<String> unknown(Setting setting, Set<ConfWord> known) {
    return setting.list().stream()
        .filter(
            written ->
                known.stream().noneMatch(word -> Ascii.equalsIgnoreCase(word.spelling(), written)));
  }
}
