package ctldsim.common.conf;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.Optional;

/** The global keys, and words of their values, that belong to an older Slurm. */
final class OutdatedKeys {
  /** Today's Slurm still reads these as the key that replaced them. */
  static final ImmutableMap<String, ConfKey> RENAMED =
      ImmutableMap.of(
          "AcctGatherInfinibandType", ConfKey.ACCT_GATHER_INTERCONNECT_TYPE,
          "BackupController", ConfKey.SLURMCTLD_HOST,
          "ControlMachine", ConfKey.SLURMCTLD_HOST,
          "CryptoType", ConfKey.CRED_TYPE,
          "JobContainerType", ConfKey.NAMESPACE_TYPE,
          "SbcastParameters", ConfKey.BCAST_PARAMETERS);

  /** Accepted, and of no use. */
  static final ImmutableList<String> TOLERATED =
      ImmutableList.of("BackupAddr", "ControlAddr", "KeepAliveTime", "LaunchType", "RoutePlugin");

  /** Accepted with an error in the log. */
  static final ImmutableList<String> DEFUNCT =
      words(
          """
          AccountingStorageUser CoreSpecPlugin ExtSensorsFreq ExtSensorsType GetEnvTimeout
          JobCredentialPrivateKey JobCredentialPublicCertificate PowerParameters PowerPlugin
          """);

  /** Refused as unknown keys. */
  static final ImmutableList<String> FORGOTTEN =
      words(
          """
          AccountingStorageLoc CacheGroups CheckpointType ChosLoc DefaultStorageHost
          DefaultStorageLoc DefaultStoragePass DefaultStoragePort DefaultStorageType
          DefaultStorageUser JobCheckpointDir Layouts MemLimitEnforce MsgAggregationParams
          SchedulerAuth SchedulerPort SchedulerRootFilter SlurmctldPlugstack SlurmdPlugstack
          """);

  /** Each has a message of its own. */
  static final ImmutableList<String> REMOVED =
      ImmutableList.of("AccountingStoreJobComment", "FastSchedule", "SallocDefaultCommand");

  private static final String REMOVE = "remove it";

  /** A word of SchedulerParameters that now belongs to another key. */
  private record Move(String word, ConfKey key, String newWord) {}

  private static final ImmutableList<Move> MOVES =
      ImmutableList.of(
          new Move("kill_invalid_depend", ConfKey.DEPENDENCY_PARAMETERS, "kill_invalid_depend"),
          new Move("max_depend_depth", ConfKey.DEPENDENCY_PARAMETERS, "max_depend_depth"),
          new Move("preempt_reorder_count", ConfKey.PREEMPT_PARAMETERS, "reorder_count"),
          new Move("preempt_strict_order", ConfKey.PREEMPT_PARAMETERS, "strict_order"),
          new Move("preempt_youngest_first", ConfKey.PREEMPT_PARAMETERS, "youngest_first"));

  private OutdatedKeys() {}

  static ImmutableList<String> all() {
    return ImmutableList.copyOf(
        Iterables.concat(RENAMED.keySet(), TOLERATED, DEFUNCT, FORGOTTEN, REMOVED));
  }

  /** The usual spelling of the setting's key, if that is outdated. */
  static Optional<String> find(Setting setting) {
    return all().stream().filter(setting::hasKey).findFirst();
  }

  /** Reacts to an outdated key, in its usual spelling, and returns what it means today. */
  static Optional<Setting> modernise(Setting setting, Reading reading) {
    ConfKey successor = RENAMED.get(setting.key());
    if (successor != null) {
      Setting modern = setting.withKey(successor.spelling());
      reading.outdated(setting, "write " + modern);
      return Optional.of(modern);
    }
    if (REMOVED.contains(setting.key())) {
      return replaceRemoved(setting, reading);
    }
    if (FORGOTTEN.contains(setting.key())) {
      reading.refuseOutdated(setting, "_parse_next_key: " + Reading.unrecognized(setting), REMOVE);
      return Optional.empty();
    }
    if (DEFUNCT.contains(setting.key())) {
      reading.error(
          "The option \"" + setting.key() + "\" is defunct, please remove it from slurm.conf.");
    }
    reading.outdated(
        setting, setting.key().endsWith("Addr") ? "write SlurmctldHost=name(address)" : REMOVE);
    return Optional.empty();
  }

  private static Optional<Setting> replaceRemoved(Setting setting, Reading reading) {
    if (setting.hasKey("FastSchedule")) {
      return replaceFastSchedule(setting, reading);
    }
    if (setting.hasKey("SallocDefaultCommand")) {
      reading.refuseOutdated(
          setting,
          "SallocDefaultCommand has been removed. Please consider setting"
              + " LaunchParameters=use_interactive_step instead.",
          "write LaunchParameters=use_interactive_step");
    } else {
      reading.refuseOutdated(
          setting,
          "The AccountingStoreJobComment option has been removed, please use"
              + " AccountingStoreFlags=job_comment option instead.",
          setting.flag() ? "write AccountingStoreFlags=job_comment" : REMOVE);
    }
    return Optional.empty();
  }

  private static Optional<Setting> replaceFastSchedule(Setting setting, Reading reading) {
    String removed = "The FastSchedule option has been removed. ";
    long level = setting.number(Setting.MAX_SHORT);
    if (level == 2) {
      Setting modern = setting.withKey("SlurmdParameters").withValue("config_overrides");
      reading.refuseOutdated(
          setting,
          removed
              + "The FastSchedule=2 functionality is available through the "
              + modern
              + " option.",
          "write " + modern);
      return Optional.of(modern);
    }
    if (level == 1) {
      reading.error(
          "Ignoring obsolete FastSchedule=1 option. Please remove from your configuration.");
      reading.outdated(setting, REMOVE);
    } else {
      reading.refuseOutdated(setting, removed + "Please update your configuration.", REMOVE);
    }
    return Optional.empty();
  }

  /** Gives each word of SchedulerParameters that has moved its effect under its new key. */
  static void moveWords(GlobalSettings settings, Reading reading) {
    Setting old = settings.get(ConfKey.SCHEDULER_PARAMETERS);
    Options written = Options.parse(old.value());
    for (Move move : MOVES) {
      if (!written.has(move.word())) {
        continue;
      }
      boolean ignoredBySlurm = move.key() == ConfKey.DEPENDENCY_PARAMETERS;
      if (ignoredBySlurm) {
        reading.warn(
            old.location(),
            "Slurm ignores "
                + move.word()
                + " in SchedulerParameters; it belongs in DependencyParameters"
                + (reading.isLenient() ? ", and is simulated as if it were there" : ""));
      }
      if (!ignoredBySlurm || reading.isLenient()) {
        String word =
            move.newWord() + written.text(move.word()).map(value -> "=" + value).orElse("");
        settings.append(move.key(), old.withValue(word));
      }
    }
  }

  /** Lists the outdated words of a list of parameters. */
  static void reviewWords(ConfKey key, Setting setting, Reading reading) {
    Vocabulary vocabulary = ParameterWords.BY_KEY.get(key);
    if (vocabulary == null) {
      return;
    }
    Options written = Options.parse(setting.value());
    for (Vocabulary.Word word : vocabulary.words()) {
      if (word.keyClass() == KeyClass.OUTDATED && written.has(word.spelling())) {
        String cure =
            MOVES.stream()
                .filter(move -> move.word().equals(word.spelling()))
                .map(move -> "write " + move.newWord() + " in " + move.key().spelling())
                .findFirst()
                .orElse(REMOVE);
        reading.outdated(setting.withValue(word.spelling()), cure);
      }
    }
  }

  private static ImmutableList<String> words(String list) {
    return ImmutableList.copyOf(
        Splitter.on(CharMatcher.anyOf(" \n")).omitEmptyStrings().split(list));
  }
}
