package ctldsim.common.conf;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.error.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Checks the global keys whose values are keywords, and spells them as Slurm prints them. */
final class KeywordValues {
  private static final ImmutableList<String> RESET_PERIODS =
      ImmutableList.of("NONE", "NOW", "DAILY", "WEEKLY", "MONTHLY", "QUARTERLY", "YEARLY");
  private static final ImmutableList<String> ENFORCEMENTS =
      ImmutableList.of("associations", "limits", "nojobs", "nosteps", "qos", "safe", "wckeys");
  private static final Pattern CONSUMABLE =
      Pattern.compile("CR_(CPU|CORE|SOCKET)(_MEMORY)?|CR_MEMORY");

  private KeywordValues() {}

  static String normalise(ConfKey key, Setting setting, Reading reading) {
    return switch (key) {
      case ACCOUNTING_STORAGE_ENFORCE -> enforcement(setting, reading);
      case ACCOUNTING_STORAGE_TRES -> trackedResources(setting);

      case CLUSTER_NAME -> Ascii.toLowerCase(setting.value());
      case ENFORCE_PART_LIMITS -> partitionLimits(setting);
      case HEALTH_CHECK_NODE_STATE -> NodeScriptWords.healthCheckStates(setting, reading);
      case PREEMPT_MODE -> PreemptModes.normalise(setting);

      case PRIORITY_FLAGS -> setting.upperCase();

      case PRIORITY_USAGE_RESET_PERIOD -> resetPeriod(setting);

      case PROLOG_FLAGS -> NodeScriptWords.prologFlags(setting, reading);
      case SELECT_TYPE -> selectType(setting, reading);
      case SELECT_TYPE_PARAMETERS -> selectParameters(setting);
      case TASK_PLUGIN -> taskPlugins(setting);
      case TOPOLOGY_PLUGIN ->
          setting.value().endsWith("default") ? key.fallback() : setting.value();
      default -> setting.value();
    };
  }

  private static String qualified(String kind, String plugin) {
    return plugin.contains("/") ? plugin : kind + "/" + plugin;
  }

  private static String selectType(Setting setting, Reading reading) {
    if (setting.hasValue("select/linear")) {
      reading.notModelled(
          setting.location(), "select/linear", "jobs share nodes, as under select/cons_tres");
    }
    return setting.value();
  }

  private static String selectParameters(Setting setting) {
    Vocabulary vocabulary = ParameterWords.of(ConfKey.SELECT_TYPE_PARAMETERS).orElseThrow();
    List<String> consumables = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (String written : setting.list()) {
      String word =
          vocabulary
              .find(written)
              .orElseThrow(
                  () ->
                      setting.refusal(
                          "Bad SelectTypeParameter: " + written, vocabulary.didYouMean(written)))
              .spelling();
      (CONSUMABLE.matcher(word).matches() ? consumables : others).add(word);
    }
    if (consumables.size() > 1) {
      throw setting.refusal(
          "Bad SelectTypeParameter: " + setting.value(),
          "keep one of " + String.join(", ", consumables));
    }
    if (others.contains("CR_ONE_TASK_PER_CORE")
        && consumables.stream().anyMatch(word -> word.startsWith("CR_CPU"))) {
      throw setting.refusal(
          "CR_ONE_TASK_PER_CORE is not compatible with CR_CPU*, please change to use CR_CORE* instead.",
          null);
    }
    return String.join(",", Iterables.concat(consumables, others));
  }

  /** With the words that the written ones imply. */
  private static String enforcement(Setting setting, Reading reading) {
    Set<String> words = new TreeSet<>();
    for (String word : setting.list()) {
      switch (Ascii.toLowerCase(word)) {
        case "1", "associations" -> words.add("associations");
        case "2", "limits" -> words.addAll(List.of("associations", "limits"));
        case "safe" -> words.addAll(List.of("associations", "limits", "safe"));
        case "qos" -> words.addAll(List.of("associations", "qos"));
        case "wckeys" -> words.addAll(List.of("associations", "wckeys"));
        case "all" -> words.addAll(List.of("associations", "limits", "qos", "safe", "wckeys"));
        case "nojobs" -> words.addAll(List.of("nojobs", "nosteps"));
        case "nosteps" -> words.add("nosteps");
        default -> {
          // An older Slurm skipped the words that it did not know.
          String guess = Spelling.didYouMean(word, ENFORCEMENTS);
          reading.refuseOutdated(
              setting,
              "Invalid parameter for AccountingStorageEnforce: " + word,
              Cures.removeWord(setting, word) + (guess == null ? "" : " (" + guess + ")"));
        }
      }
    }
    return String.join(",", words);
  }

  private static String trackedResources(Setting setting) {
    Set<String> names =
        new LinkedHashSet<>(setting.withValue(ConfKey.ACCOUNTING_STORAGE_TRES.fallback()).list());
    names.addAll(setting.list());
    if (names.contains("gres/gpu")) {
      names.addAll(List.of("gres/gpumem", "gres/gpuutil"));
    }
    return String.join(",", names);
  }

  private static String partitionLimits(Setting setting) {
    return switch (setting.upperCase()) {
      case "ALL" -> "ALL";
      case "ANY", "YES", "UP", "TRUE", "1" -> "ANY";
      case "NO", "DOWN", "FALSE", "0" -> "NO";
      default ->
          throw setting.refusal(
              "Bad EnforcePartLimits: " + setting.value(), "write ALL, ANY or NO");
    };
  }

  private static String resetPeriod(Setting setting) {
    if (!RESET_PERIODS.contains(setting.upperCase())) {
      throw setting.badValue("write one of " + String.join(", ", RESET_PERIODS));
    }
    return setting.upperCase();
  }

  private static String taskPlugins(Setting setting) {
    return setting.list().stream().map(plugin -> qualified("task", plugin)).collect(joining(","));
  }
}
