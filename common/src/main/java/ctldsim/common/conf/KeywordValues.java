package ctldsim.common.conf;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import ctldsim.common.error.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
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

  /** Plugins that Slurm no longer has, each with the one that comes nearest. */
  private static final ImmutableMap<String, String> SUCCESSORS =
      ImmutableMap.<String, String>builder()
          .put("accounting_storage/filetxt", "accounting_storage/slurmdbd")
          .put("accounting_storage/pgsql", "accounting_storage/slurmdbd")
          .put("preempt/job_prio", "preempt/qos")
          .put("priority/multifactor2", "priority/multifactor")
          .put("sched/hold", "sched/builtin")
          .put("sched/wiki", "sched/backfill")
          .put("sched/wiki2", "sched/backfill")
          .put("select/alps", "select/cons_tres")
          .put("select/bluegene", "select/cons_tres")
          .put("select/cons_res", "select/cons_tres")
          .put("select/cray", "select/cons_tres")
          .put("select/cray_aries", "select/cons_tres")
          .put("select/serial", "select/cons_tres")
          .buildOrThrow();

  private KeywordValues() {}

  static String normalise(ConfKey key, Setting setting, Reading reading) {
    return switch (key) {
      case ACCOUNTING_STORAGE_ENFORCE -> enforcement(setting, reading);
      case ACCOUNTING_STORAGE_TRES -> trackedResources(setting);
      case ACCOUNTING_STORAGE_TYPE -> storageType(setting, reading);
      case CLUSTER_NAME -> Ascii.toLowerCase(setting.value());
      case ENFORCE_PART_LIMITS -> partitionLimits(setting);
      case PREEMPT_MODE -> PreemptModes.normalise(setting);
      case PREEMPT_TYPE -> plugin(setting, reading, "preempt", "partition_prio", "qos");
      case PRIORITY_FLAGS -> setting.upperCase();
      case PRIORITY_TYPE -> plugin(setting, reading, "priority", "basic", "multifactor");
      case PRIORITY_USAGE_RESET_PERIOD -> resetPeriod(setting);
      case SCHEDULER_TYPE -> plugin(setting, reading, "sched", "backfill", "builtin");
      case SELECT_TYPE -> selectType(setting, reading);
      case SELECT_TYPE_PARAMETERS -> selectParameters(setting);
      case TASK_PLUGIN -> taskPlugins(setting);
      case TOPOLOGY_PLUGIN ->
          setting.value().endsWith("default")
              ? key.fallback()
              : qualified("topology", setting.value());
      default -> setting.value();
    };
  }

  private static String qualified(String kind, String plugin) {
    return plugin.contains("/") ? plugin : kind + "/" + plugin;
  }

  private static String plugin(Setting setting, Reading reading, String kind, String... names) {
    List<String> known = Arrays.stream(names).map(name -> qualified(kind, name)).toList();
    String plugin = qualified(kind, setting.value());
    String successor = SUCCESSORS.get(plugin);
    if (successor != null && known.contains(successor)) {
      reading.refuseOutdated(
          setting, noContext(kind, setting), "write " + setting.withValue(successor));
      return successor;
    }
    if (!known.contains(plugin)) {
      throw setting.refusal(noContext(kind, setting), "write one of " + String.join(", ", known));
    }
    return plugin;
  }

  private static String noContext(String kind, Setting setting) {
    String error = "cannot create " + kind + " context for " + setting.value();
    return kind.equals("select") ? error + "; failed to initialize node selection plugin" : error;
  }

  private static String selectType(Setting setting, Reading reading) {
    String plugin = plugin(setting, reading, "select", "cons_tres", "linear");
    if (plugin.equals("select/linear")) {
      reading.notModelled(
          setting.location(), "select/linear", "jobs share nodes, as under select/cons_tres");
    }
    return plugin;
  }

  private static String storageType(Setting setting, Reading reading) {
    if (setting.value().endsWith("mysql")) {
      reading.refuseOutdated(
          setting,
          "AccountingStorageType=accounting_storage/mysql only permitted in SlurmDBD.",
          "write AccountingStorageType=accounting_storage/slurmdbd");
      return "accounting_storage/slurmdbd";
    }
    return plugin(setting, reading, "accounting_storage", "slurmdbd");
  }

  private static String selectParameters(Setting setting) {
    Vocabulary vocabulary = ParameterWords.of(ConfKey.SELECT_TYPE_PARAMETERS);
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
              "remove " + word + (guess == null ? "" : " (" + guess + ")"));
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
