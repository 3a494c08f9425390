package ctldsim.common.conf;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges the plugins that one key names: known, removed, misspelt, or maybe the site's own. */
final class PluginReview {
  /** These make the decisions that are simulated, so nothing can stand in for an unknown one. */
  private static final ImmutableSet<ConfKey> DECISIVE =
      ImmutableSet.of(
          ConfKey.ACCOUNTING_STORAGE_TYPE,
          ConfKey.PREEMPT_TYPE,
          ConfKey.PRIORITY_TYPE,
          ConfKey.SCHEDULER_TYPE,
          ConfKey.SELECT_TYPE);

  private final ConfKey key;
  private final PluginKind kind;
  private final Setting setting;
  private final Reading reading;

  private PluginReview(ConfKey key, PluginKind kind, Setting setting, Reading reading) {
    this.key = key;
    this.kind = kind;
    this.setting = setting;
    this.reading = reading;
  }

  /** The setting as it is simulated: with each name cured, and no value if none is left. */
  static Setting review(ConfKey key, Setting setting, Reading reading) {
    return PluginKind.of(key)
        .map(kind -> new PluginReview(key, kind, setting, reading).cured())
        .orElse(setting);
  }

  private Setting cured() {
    List<String> plugins = new ArrayList<>();
    for (String plugin : written()) {
      judge(plugin).ifPresent(plugins::add);
    }
    return setting.withValue(String.join(",", plugins));
  }

  private List<String> written() {
    return kind.form() == PluginKind.Form.LIST ? setting.list() : List.of(setting.value());
  }

  private Optional<String> judge(String plugin) {
    int slash = plugin.indexOf('/');
    String name = plugin.substring(slash + 1);
    if (kind.names().contains(name)
        && kind.acceptsPrefix(plugin.substring(0, Math.max(0, slash)))) {
      return Optional.of(plugin);
    }
    Optional<String> successor = kind.successorOf(name);
    if (successor.isPresent()) {
      Optional<String> modern = successor.filter(next -> !next.isEmpty()).map(kind::qualify);
      refuseRemoved(plugin, modern);
      return modern;
    }
    Optional<String> meant = Typos.meantBy(name, namesWithNone()).map(kind::qualify);
    if (DECISIVE.contains(key) && !kind.names().contains(name)) {
      throw setting.refusal(
          failure(plugin),
          "write " + meant.orElseGet(() -> "one of " + String.join(", ", qualifiedNames())));
    }
    if (meant.isPresent() || name.equals("none")) {
      Optional<String> right = meant.filter(known -> qualifiedNames().contains(known));
      refuse(plugin, cure(plugin, right));
      return right;
    }
    reading.unknownPlugin(setting, plugin, String.join(", ", qualifiedNames()));
    return Optional.of(plugin);
  }

  private List<String> namesWithNone() {
    List<String> names = new ArrayList<>(kind.names());
    names.add("none");
    return names;
  }

  private List<String> qualifiedNames() {
    return Lists.transform(kind.names(), kind::qualify);
  }

  private void refuseRemoved(String plugin, Optional<String> modern) {
    String cure = cure(plugin, modern);
    if (kind.loader() != PluginKind.Loader.SLURMCTLD) {
      refuse(plugin, cure);
    } else {
      reading.refuseOutdated(
          setting,
          failure(plugin),
          key == ConfKey.ACCOUNTING_STORAGE_TYPE ? cure + ", and run slurmdbd" : cure);
    }
  }

  private void refuse(String plugin, String cure) {
    switch (kind.loader()) {
      case SLURMCTLD -> reading.refuse(setting, failure(plugin), cure);
      case SLURMD -> reading.refuseOnNodes(setting, failure(plugin), cure);
      case COMMANDS ->
          reading.fault(
              setting, "Slurm has no plugin " + plugin + ", so whatever needs it fails", cure);
    }
  }

  private String cure(String plugin, Optional<String> right) {
    if (right.isEmpty()) {
      return written().size() == 1 ? Cures.REMOVE : Cures.removeWord(setting, plugin);
    }
    return written().size() == 1
        ? Cures.write(setting.withValue(right.get()))
        : "write " + right.get() + " in place of " + plugin;
  }

  private String failure(String plugin) {
    if (key == ConfKey.ACCOUNTING_STORAGE_TYPE && plugin.endsWith("mysql")) {
      return "AccountingStorageType=accounting_storage/mysql only permitted in SlurmDBD.";
    }
    String error = "cannot create " + kind.prefix() + " context for " + plugin;
    return key == ConfKey.SELECT_TYPE
        ? error + "; failed to initialize node selection plugin"
        : error;
  }
}
