package ctldsim.common.conf;

import com.google.common.base.Ascii;
import java.util.List;

/** The settings that slurmctld refuses in each other's company, or without another. */
final class KeyConflicts {
  private final GlobalSettings settings;
  private final Reading reading;

  private KeyConflicts(GlobalSettings settings, Reading reading) {
    this.settings = settings;
    this.reading = reading;
  }

  static void enforce(GlobalSettings settings, Reading reading) {
    KeyConflicts conflicts = new KeyConflicts(settings, reading);
    conflicts.checkRivalWords();
    conflicts.checkPrologFlags();
    conflicts.checkTasks();
    conflicts.checkLinearSelection();
    conflicts.checkCompanions();
    conflicts.checkTrackedResources();
  }

  private void checkRivalWords() {
    refuseBoth(
        ConfKey.JOB_ACCT_GATHER_PARAMS,
        "UsePSS",
        "NoShared",
        "JobAcctGatherParams options UsePSS and NoShared are mutually exclusive.");
    refuseBoth(
        ConfKey.LAUNCH_PARAMETERS,
        "enable_nss_slurm",
        "disable_send_gids",
        "LaunchParameters options enable_nss_slurm and disable_send_gids are mutually exclusive.");
    refuseBoth(
        ConfKey.TASK_PLUGIN_PARAM,
        "SlurmdSpecOverride",
        "SlurmdOffSpec",
        "TaskPluginParams SlurmdOffSpec and SlurmdSpecOverride are mutually exclusive");
    if (has(ConfKey.COMMUNICATION_PARAMETERS, "DisableIPv4")
        && !has(ConfKey.COMMUNICATION_PARAMETERS, "EnableIPv6")) {
      refuseWord(
          ConfKey.COMMUNICATION_PARAMETERS,
          "DisableIPv4",
          "Both IPv4 and IPv6 support disabled, cannot communicate");
    }
  }

  private void checkPrologFlags() {
    boolean contains = has(ConfKey.PROLOG_FLAGS, "Contain");
    if (contains && has(ConfKey.PROLOG_FLAGS, "NoHold")) {
      refuseWord(
          ConfKey.PROLOG_FLAGS,
          "NoHold",
          "PrologFlags invalid combination: NoHold cannot be combined with Contain and/or X11");
    }
    if (has(ConfKey.PROLOG_FLAGS, "X11")
        && settings.get(ConfKey.PROCTRACK_TYPE).hasValue("proctrack/linuxproc")) {
      refuseWord(
          ConfKey.PROLOG_FLAGS,
          "X11",
          "Invalid combination: PrologFlags=X11 cannot be combined with proctrack/linuxproc");
    }
    String addContain =
        (has(ConfKey.PROLOG_FLAGS, "NoHold")
            ? "write Contain in place of NoHold in PrologFlags"
            : Cures.addWord(settings, ConfKey.PROLOG_FLAGS, "Contain"));
    if (!contains && isSet(ConfKey.NAMESPACE_TYPE)) {
      Setting namespace = settings.get(ConfKey.NAMESPACE_TYPE);
      reading.refuse(
          namespace,
          "PrologFlags=Contain is required for use with " + namespace.value(),
          addContain);
    }
    if (!contains && has(ConfKey.SLURMCTLD_PARAMETERS, "enable_stepmgr")) {
      refuse(
          ConfKey.SLURMCTLD_PARAMETERS,
          "STEP_MGR not supported without PrologFlags=contain",
          addContain);
    }
  }

  private void checkTasks() {
    for (String word : List.of("OOMKillStep", "SlurmdSpecOverride")) {
      if (has(ConfKey.TASK_PLUGIN_PARAM, word) && !has(ConfKey.TASK_PLUGIN, "task/cgroup")) {
        refuseWord(
            ConfKey.TASK_PLUGIN_PARAM,
            word,
            "TaskPluginParam=" + word + " must be used with task/cgroup");
      }
    }
  }

  private void checkLinearSelection() {
    if (!settings.get(ConfKey.SELECT_TYPE).hasValue("select/linear")) {
      return;
    }
    if (settings.number(ConfKey.MAX_NODE_COUNT) > 0) {
      refuse(ConfKey.MAX_NODE_COUNT, "MaxNodeCount only compatible with cons_tres", Cures.REMOVE);
    }
    String share = "write SelectType=select/cons_tres";
    if (settings.get(ConfKey.TOPOLOGY_PLUGIN).hasValue("topology/tree")) {
      refuse(
          ConfKey.TOPOLOGY_PLUGIN,
          "select/linear with topology/tree is not supported.",
          Cures.REMOVE);
    }
    settings
        .written(ConfKey.SELECT_TYPE_PARAMETERS)
        .filter(parameters -> parameters.value().matches(GlobalRules.WITH_UNIT))
        .ifPresent(
            parameters ->
                refuse(
                    ConfKey.SELECT_TYPE,
                    "Invalid SelectTypeParameters for select/linear: "
                        + parameters.value()
                        + ", it can't contain CR_(CPU|CORE|SOCKET).",
                    share));
  }

  private void checkCompanions() {
    if (isSet(ConfKey.MCS_PARAMETERS) && !settings.isMentioned(ConfKey.MCS_PLUGIN)) {
      refuse(
          ConfKey.MCS_PARAMETERS,
          settings.get(ConfKey.MCS_PARAMETERS) + " used and no MCSPlugin",
          Cures.REMOVE);
    }
    if (settings.get(ConfKey.MCS_PLUGIN).hasValue("mcs/group") && !isSet(ConfKey.MCS_PARAMETERS)) {
      refuse(ConfKey.MCS_PLUGIN, "MCSPlugin is mcs/group and no MCSParameters", Cures.REMOVE);
    }
    if (settings.number(ConfKey.SLURM_SCHED_LOG_LEVEL) > 0
        && !isSet(ConfKey.SLURM_SCHED_LOG_FILE)) {
      refuse(
          ConfKey.SLURM_SCHED_LOG_LEVEL,
          "SlurmSchedLogLevel requires SlurmSchedLogFile value",
          Cures.REMOVE);
    }
    if (isSet(ConfKey.ACCOUNTING_STORAGE_ENFORCE) && !isSet(ConfKey.ACCOUNTING_STORAGE_TYPE)) {
      reading.error(
          settings.get(ConfKey.ACCOUNTING_STORAGE_ENFORCE).location(),
          "You can not have AccountingStorageEnforce set for AccountingStorageType='(null)'");
    }
  }

  private void checkTrackedResources() {
    Setting tracked = settings.get(ConfKey.ACCOUNTING_STORAGE_TRES);
    List<String> builtIn = tracked.withValue(ConfKey.ACCOUNTING_STORAGE_TRES.fallback()).list();
    List<String> added =
        tracked.list().stream().filter(name -> !builtIn.contains(Ascii.toLowerCase(name))).toList();
    for (String name : added) {
      if (!name.matches("(?i)(bb|fs|gres|ic|license)/.+")) {
        throw tracked.refusal(
            "Unknown tres type '" + name + "'", "write a name such as gres/gpu or license/cad");
      }
    }
    if (!added.isEmpty() && !isSet(ConfKey.ACCOUNTING_STORAGE_TYPE)) {
      reading.refuse(
          tracked,
          "slurmdbd is required to run with TRES " + added.get(0) + ".",
          "add the line AccountingStorageType=accounting_storage/slurmdbd, and run slurmdbd");
    }
    settings
        .written(ConfKey.PRIORITY_WEIGHT_TRES)
        .ifPresent(weights -> ValueRules.checkWeights(weights, tracked.list(), reading));
  }

  private boolean isSet(ConfKey key) {
    return settings.written(key).isPresent();
  }

  private boolean has(ConfKey key, String word) {
    return isSet(key) && Options.parse(settings.get(key).value()).has(word);
  }

  private void refuseBoth(ConfKey key, String kept, String rival, String problem) {
    if (has(key, kept) && has(key, rival)) {
      refuseWord(key, rival, problem);
    }
  }

  private void refuseWord(ConfKey key, String word, String problem) {
    refuse(key, problem, Cures.removeWord(settings.typed(key), word));
  }

  private void refuse(ConfKey key, String problem, String cure) {
    reading.refuse(settings.get(key), problem, cure);
  }
}
