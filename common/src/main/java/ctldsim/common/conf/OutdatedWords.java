package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.util.Optional;

/** The words of a list, such as SchedulerParameters, that belong to an older Slurm. */
final class OutdatedWords {
  /** Where a word now belongs, and under which name. */
  private record Move(ConfKey key, String word) {}

  private static final ImmutableMap<String, Move> MOVES =
      ImmutableMap.of(
          "kill_invalid_depend", new Move(ConfKey.DEPENDENCY_PARAMETERS, "kill_invalid_depend"),
          "max_depend_depth", new Move(ConfKey.DEPENDENCY_PARAMETERS, "max_depend_depth"),
          "preempt_reorder_count", new Move(ConfKey.PREEMPT_PARAMETERS, "reorder_count"),
          "preempt_send_user_signal", new Move(ConfKey.PREEMPT_PARAMETERS, "send_user_signal"),
          "preempt_strict_order", new Move(ConfKey.PREEMPT_PARAMETERS, "strict_order"),
          "preempt_youngest_first", new Move(ConfKey.PREEMPT_PARAMETERS, "youngest_first"));

  private OutdatedWords() {}

  /** Lists the outdated words of a key, and gives those that have moved their effect. */
  static void modernise(ConfKey key, GlobalSettings settings, Reading reading) {
    Setting list = settings.get(key);
    Optional<Vocabulary> vocabulary = ParameterWords.of(key);
    for (String item : list.list()) {
      String name = Splitter.on('=').splitToList(item).get(0);
      String value = item.substring(name.length());
      if (vocabulary
          .flatMap(words -> words.find(name))
          .filter(word -> word.keyClass() == KeyClass.OUTDATED)
          .isEmpty()) {
        continue;
      }
      Move move = MOVES.get(Ascii.toLowerCase(name));
      if (move != null) {
        move(list, name, move.word() + value, move.key(), settings, reading);
      } else if (Ascii.equalsIgnoreCase(name, "max_job_bf")) {
        String modern = ConfWord.BF_MAX_JOB_TEST.spelling() + value;
        reading.refuseOutdated(
            list.withValue(name),
            "Invalid parameter max_job_bf. The option is no longer supported, please use bf_max_job_test instead.",
            "write " + modern + " in place of " + item);
        settings.append(key, list.withValue(modern));
      } else {
        reading.outdated(list.withValue(name), Cures.removeWord(list, item));
      }
    }
  }

  private static void move(
      Setting list,
      String name,
      String modern,
      ConfKey key,
      GlobalSettings settings,
      Reading reading) {
    reading.outdated(
        list.withValue(name),
        Cures.removeWord(list, name) + ", and " + Cures.addWord(settings, key, modern));
    boolean ignoredBySlurm = key == ConfKey.DEPENDENCY_PARAMETERS;
    if (ignoredBySlurm) {
      reading.warn(
          list.location(),
          "Slurm ignores "
              + name
              + " in SchedulerParameters; it belongs in DependencyParameters"
              + (reading.isLenient() ? ", and is simulated as if it were there" : ""));
    }
    if (!ignoredBySlurm || reading.isLenient()) {
      settings.append(key, list.withValue(modern));
    }
  }
}
