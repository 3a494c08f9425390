package ctldsim.common.conf;

import static ctldsim.common.conf.Cures.REMOVE;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The global keys that belong to an older Slurm. */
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

  /** SlurmctldHost replaces these together. Each name is followed by the key of its address. */
  private static final ImmutableMap<String, String> CONTROLLERS =
      ImmutableMap.of("ControlMachine", "ControlAddr", "BackupController", "BackupAddr");

  private final List<Setting> written;
  private final GlobalSettings settings;
  private final Reading reading;

  private OutdatedKeys(List<Setting> written, GlobalSettings settings, Reading reading) {
    this.written = written;
    this.settings = settings;
    this.reading = reading;
  }

  static ImmutableList<String> all() {
    return ImmutableList.copyOf(
        Iterables.concat(RENAMED.keySet(), TOLERATED, DEFUNCT, FORGOTTEN, REMOVED));
  }

  /** The usual spelling of the setting's key, if that is outdated. */
  static Optional<String> find(Setting setting) {
    return all().stream().filter(setting::hasKey).findFirst();
  }

  /** Reacts to outdated keys, in their usual spelling, and returns what they mean today. */
  static List<Setting> modernise(List<Setting> written, GlobalSettings settings, Reading reading) {
    OutdatedKeys keys = new OutdatedKeys(written, settings, reading);
    return written.stream().flatMap(setting -> keys.modernise(setting).stream()).toList();
  }

  private Optional<Setting> modernise(Setting setting) {
    ConfKey successor = RENAMED.get(setting.key());
    if (CONTROLLERS.containsKey(setting.key()) || CONTROLLERS.containsValue(setting.key())) {
      reading.outdated(setting, controllerCure());
      return Optional.ofNullable(successor).map(key -> setting.withKey(key.spelling()));
    }
    if (successor != null) {
      return rename(setting, successor);
    }
    if (REMOVED.contains(setting.key())) {
      replaceRemoved(setting);
      return Optional.empty();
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
        setting,
        setting.hasKey("KeepAliveTime")
            ? replaceBy(ConfKey.COMMUNICATION_PARAMETERS, "keepalivetime=" + setting.value())
            : REMOVE);
    return Optional.empty();
  }

  /** One cure for all four keys: changing only the backup's line would make it the primary. */
  private String controllerCure() {
    List<String> old = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    CONTROLLERS.forEach(
        (hostKey, addressKey) -> {
          Stream.of(hostKey, addressKey).filter(key -> valueOf(key).isPresent()).forEach(old::add);
          String address = valueOf(addressKey).map(value -> "(" + value + ")").orElse("");
          valueOf(hostKey).ifPresent(host -> lines.add("SlurmctldHost=" + host + address));
        });
    return lines.isEmpty() || settings.written(ConfKey.SLURMCTLD_HOST).isPresent()
        ? REMOVE
        : "write "
            + String.join(" and below it ", lines)
            + " in place of "
            + String.join(", ", old);
  }

  private Optional<String> valueOf(String key) {
    return Streams.findLast(written.stream().filter(each -> each.hasKey(key))).map(Setting::value);
  }

  /** A plugin's name changed with its key, and the new key does not always take the old name. */
  private Optional<Setting> rename(Setting setting, ConfKey successor) {
    String name = setting.value().substring(setting.value().indexOf('/') + 1);
    Optional<PluginKind> kind = PluginKind.of(successor);
    Setting modern =
        setting
            .withKey(successor.spelling())
            .withValue(kind.map(each -> each.qualify(name)).orElse(setting.value()));
    boolean saysNothing = successor.type() == ValueType.PLUGIN && name.equals("none");
    if (saysNothing || settings.written(successor).isPresent()) {
      reading.outdated(setting, REMOVE);
      return Optional.empty();
    }
    // A name that is wrong under the new key too is reported there, with the whole line to write.
    if (kind.map(each -> each.names().contains(name)).orElse(true)) {
      reading.outdated(setting, Cures.write(modern));
    }
    return Optional.of(modern);
  }

  private void replaceRemoved(Setting setting) {
    if (setting.hasKey("FastSchedule")) {
      replaceFastSchedule(setting);
    } else if (setting.hasKey("SallocDefaultCommand")) {
      reading.refuseOutdated(
          setting,
          "SallocDefaultCommand has been removed. Please consider setting"
              + " LaunchParameters=use_interactive_step instead.",
          replaceBy(ConfKey.LAUNCH_PARAMETERS, "use_interactive_step"));
    } else {
      reading.refuseOutdated(
          setting,
          "The AccountingStoreJobComment option has been removed, please use"
              + " AccountingStoreFlags=job_comment option instead.",
          setting.flag() ? replaceBy(ConfKey.ACCOUNTING_STORE_FLAGS, "job_comment") : REMOVE);
    }
  }

  private void replaceFastSchedule(Setting setting) {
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
          replaceBy(ConfKey.SLURMD_PARAMETERS, modern.value()));
      settings.append(ConfKey.SLURMD_PARAMETERS, modern);
    } else if (level == 1) {
      reading.error(
          "Ignoring obsolete FastSchedule=1 option. Please remove from your configuration.");
      reading.outdated(setting, REMOVE);
    } else {
      reading.refuseOutdated(setting, removed + "Please update your configuration.", REMOVE);
    }
  }

  /** The cure for a key that has become a word of another key. */
  private String replaceBy(ConfKey key, String word) {
    return settings.written(key).isPresent()
        ? REMOVE + ", and " + Cures.addWord(settings, key, word)
        : "write " + key.spelling() + "=" + word;
  }

  private static ImmutableList<String> words(String list) {
    return ImmutableList.copyOf(
        Splitter.on(CharMatcher.anyOf(" \n")).omitEmptyStrings().split(list));
  }
}
