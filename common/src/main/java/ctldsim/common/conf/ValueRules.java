package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The values of single global keys with which slurmctld does not start, beyond their types. */
final class ValueRules {
  static final ImmutableList<String> LOG_LEVELS =
      ImmutableList.of(
          "quiet", "fatal", "error", "info", "verbose", "debug", "debug2", "debug3", "debug4",
          "debug5");

  private static final ImmutableList<String> RESOURCE_LIMITS =
      ImmutableList.of(
          "AS", "CORE", "CPU", "DATA", "FSIZE", "MEMLOCK", "NOFILE", "NPROC", "RSS", "STACK");
  private static final long LEAST_DBD_MESSAGES = 10_000;
  private static final long LARGEST_SCRIPT = 512 << 20;
  private static final long LONGEST_SUBMIT_LINE = 2 << 20;

  private final Setting setting;
  private final Reading reading;

  private ValueRules(Setting setting, Reading reading) {
    this.setting = setting;
    this.reading = reading;
  }

  static void enforce(ConfKey key, Setting setting, Reading reading) {
    ValueRules rules = new ValueRules(setting, reading);
    switch (key) {
      case SLURMCTLD_DEBUG, SLURMCTLD_SYSLOG_DEBUG, SLURMD_DEBUG, SLURMD_SYSLOG_DEBUG ->
          rules.checkLogLevel();
      case PROPAGATE_RESOURCE_LIMITS, PROPAGATE_RESOURCE_LIMITS_EXCEPT ->
          rules.checkResourceLimits();
      case SLURMCTLD_PORT -> rules.checkPorts();
      case BCAST_EXCLUDE -> rules.checkExcludedPaths();
      case PLUGIN_DIR ->
          rules.refuseIf(
              !setting.value().startsWith("/"),
              "Bad value \"" + setting.value() + "\" for PluginDir",
              Cures.REMOVE);
      case SLURMCTLD_HOST -> rules.checkControllers();
      case LICENSES -> rules.checkLicenses();
      case SCHEDULER_PARAMETERS -> {
        rules.bound(ConfWord.MAX_SCRIPT_SIZE, LARGEST_SCRIPT);
        rules.bound(ConfWord.MAX_SUBMIT_LINE_SIZE, LONGEST_SUBMIT_LINE);
      }
      case TASK_PLUGIN_PARAM -> rules.checkBinding();
      case MAX_DBD_MSGS,
          MAX_NODE_COUNT,
          MAX_STEP_COUNT,
          PROPAGATE_PRIO_PROCESS,
          SCHEDULER_TIME_SLICE,
          TREE_WIDTH ->
          rules.checkNumber(key, key.type().parse(setting));
      default -> {}
    }
  }

  /** Checks {@code CPU=1.0,Mem=0.25G}, whose names must be among the {@code tracked} TRES. */
  static void checkWeights(Setting weights, List<String> tracked, Reading reading) {
    for (String item : weights.list()) {
      List<String> parts = Splitter.on('=').limit(2).splitToList(item);
      String problem = "failed to parse tres weights str '" + weights.value() + "'";
      if (parts.size() < 2
          || Doubles.tryParse(parts.get(1).replaceFirst("(?i)[KMGTP]$", "")) == null) {
        throw weights.refusal(problem, "write each weight as CPU=1.0 or Mem=0.25G");
      }
      if (tracked.stream().noneMatch(name -> Ascii.equalsIgnoreCase(name, parts.get(0)))) {
        reading.refuse(
            weights,
            problem + "; AccountingStorageTRES lacks " + parts.get(0),
            weights.list().size() == 1 ? "remove " + weights : Cures.removeWord(weights, item));
      }
    }
  }

  private void checkNumber(ConfKey key, long number) {
    switch (key) {
      case MAX_DBD_MSGS ->
          refuseIf(
              number < LEAST_DBD_MESSAGES,
              "MaxDBDMsgs value (" + number + ") needs to be greater than " + LEAST_DBD_MESSAGES,
              Cures.REMOVE);
      case MAX_NODE_COUNT ->
          refuseIf(
              number > NodeLines.MAX_NODES,
              "Specified MaxNodeCount in slurm.conf ("
                  + setting.value()
                  + ") is higher than the maximum allowed ("
                  + NodeLines.MAX_NODES
                  + ")",
              Cures.write(setting.withValue(Integer.toString(NodeLines.MAX_NODES))));
      case MAX_STEP_COUNT ->
          refuseIf(number == 0, "MaxStepCount=0, No steps permitted", Cures.REMOVE);
      case PROPAGATE_PRIO_PROCESS ->
          refuseIf(number > 2, "Bad PropagatePrioProcess: " + setting.value(), Cures.REMOVE);
      case SCHEDULER_TIME_SLICE ->
          logIf(number < 5, "SchedulerTimeSlice must be at least 5 seconds");
      case TREE_WIDTH -> logIf(number == 0, "TreeWidth=0 is invalid");
      default -> throw new IllegalArgumentException(key.spelling());
    }
  }

  private void checkLogLevel() {
    refuseIf(
        Ints.tryParse(setting.value()) == null && LOG_LEVELS.stream().noneMatch(setting::hasValue),
        "Invalid " + setting.key() + " " + setting.value(),
        Cures.write(setting.withValue(Typos.meantBy(setting.value(), LOG_LEVELS).orElse("info"))));
  }

  /** Unlike other keywords, these must be in upper case. */
  private void checkResourceLimits() {
    if (setting.value().equals("ALL") || setting.value().equals("NONE")) {
      return;
    }
    List<String> known =
        ImmutableList.<String>builder().addAll(RESOURCE_LIMITS).add("ALL", "NONE").build();
    for (String name : setting.list()) {
      refuseIf(
          !RESOURCE_LIMITS.contains(name.replaceFirst("^RLIMIT_", "")),
          "Bad rlimit name: " + name,
          Typos.meantBy(name, setting.list().size() == 1 ? known : RESOURCE_LIMITS)
              .map(meant -> "write " + meant + " in place of " + name)
              .orElseGet(() -> Cures.removeWord(setting, name)));
    }
  }

  private void checkControllers() {
    Set<String> hosts = new HashSet<>();
    for (String entry : setting.list()) {
      String host = entry.replaceFirst("\\(.*", "");
      refuseIf(
          !hosts.add(host),
          "Duplicate SlurmctldHost records: " + host,
          "name each controller once");
    }
  }

  private void checkPorts() {
    List<String> ends = Splitter.on('-').splitToList(setting.value());
    Integer first = Ints.tryParse(ends.get(0));
    Integer last = Ints.tryParse(ends.get(ends.size() - 1));
    refuseIf(
        first == null || last == null || first > last || ends.size() > 2,
        "Invalid SlurmctldPort " + setting.value(),
        Cures.REMOVE);
  }

  private void checkExcludedPaths() {
    for (String path : setting.list()) {
      refuseIf(
          !path.startsWith("/") && !setting.hasValue("none"),
          "Invalid path for BcastExclude: " + path,
          Cures.removeWord(setting, path));
    }
  }

  private void checkLicenses() {
    if (!setting.list().stream()
        .allMatch(item -> item.matches("[^:=*|]+([:=*]\\d+)?([;][^:=*|;]+([:=*]\\d+)?)*"))) {
      throw setting.refusal(
          "Invalid configured licenses: " + setting.value(), "write it as cad:4,viewer");
    }
  }

  private void bound(ConfWord word, long most) {
    Options words = Options.parse(setting.value());
    refuseIf(
        words.number(word.spelling(), 0) > most,
        "SchedulerParameters option " + word.spelling() + " cannot exceed " + most,
        "write "
            + word.spelling()
            + "="
            + most
            + " in place of "
            + word.spelling()
            + "="
            + words.text(word.spelling()).orElse(""));
  }

  private void checkBinding() {
    setting.list().stream()
        .filter(word -> word.matches("(?i)none|sockets|cores|threads"))
        .skip(1)
        .forEach(
            word ->
                reading.refuse(
                    setting, "Bad TaskPluginParam: " + word, Cures.removeWord(setting, word)));
    for (String word : setting.list()) {
      refuseIf(
          word.matches("(?i)autobind(?!=(none|sockets|cores|threads)$).*"),
          "Bad TaskPluginParam autobind value: " + word.substring(word.indexOf('=') + 1),
          Cures.removeWord(setting, word));
    }
  }

  private void refuseIf(boolean wrong, String problem, String cure) {
    if (wrong) {
      reading.refuse(setting, problem, cure);
    }
  }

  private void logIf(boolean wrong, String problem) {
    if (wrong) {
      reading.error(setting.location(), problem);
    }
  }
}
